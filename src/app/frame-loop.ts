/** Each frame: read the pads, play the ticks that are due, then draw, sound and show them. */

import type { Sound } from '../audio/sound'
import type { Controls } from '../input/controls'
import type { Stage } from '../render/stage'
import type { Theatre } from '../render/theatre'
import type { Ui } from '../ui/ui'
import type { Flow } from './flow'
import type { Mode } from './modes/mode'
import { TickClock } from './tick-clock'

export interface Parts {
  flow: Flow
  controls: Controls
  theatre: Theatre
  stage: Stage
  sound: Sound
  ui: Ui
}

export function runFrames({ flow, controls, theatre, stage, sound, ui }: Parts): void {
  const prefersCalm = matchMedia('(prefers-reduced-motion: reduce)')
  let clock = new TickClock()
  let playing: Mode | null = null
  let blend = 1

  function tick(mode: Mode, until: number): void {
    const events = mode.tick(until)
    theatre.push(mode.view, events)
    // The sparring behind the title is silent.
    if (!flow.fight) return
    for (const event of events) {
      sound.play(event, 'seat' in event ? theatre.panOf(event.seat) : 0)
      if (event.type === 'matchEnd') flow.finish()
    }
  }

  function frame(now: number): void {
    requestAnimationFrame(frame)
    controls.poll(now)
    const mode = flow.mode!
    if (mode !== playing) {
      playing = mode
      clock = new TickClock()
      theatre.push(mode.view, [])
    }

    let seconds = 0
    if (flow.paused) clock.skip(now)
    else ({ blend, seconds } = clock.advance(now, (until) => tick(mode, until)))

    const calm = prefersCalm.matches || flow.state.settings.reducedMotion
    const { shot, players } = mode
    theatre.animate({ blend, seconds, aspect: innerWidth / innerHeight, shot, players, calm })
    stage.draw(theatre, innerWidth, innerHeight)
    ui.showFight(flow.fight)
  }
  requestAnimationFrame(frame)
}
