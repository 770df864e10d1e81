/** Each frame: read the pads, play the ticks that are due, then draw and show them. */

import type { Sound } from '../audio/sound'
import type { Controls } from '../input/controls'
import type { Stage, StageFrame } from '../render/stage'
import type { Theatre } from '../render/theatre'
import type { Ui } from '../ui/ui'
import type { Flow } from './flow'
import { Projector } from './projector'
import { statusOf } from './status'
import { TickClock } from './tick-clock'

export interface Parts {
  flow: Flow
  controls: Controls
  theatre: Theatre
  stage: Stage
  sound: Sound
  ui: Ui
}

/** After a lost picture comes back, the match waits this long for the player to find their place. */
const REGROUP_MS = 1000

function momentOf({ fight }: Flow): StageFrame['moment'] {
  if (!fight) return 'menu'
  return fight.view.phase === 'fight' ? 'round' : 'match'
}

export function runFrames({ flow, controls, theatre, stage, sound, ui }: Parts): void {
  const prefersCalm = matchMedia('(prefers-reduced-motion: reduce)')
  let clock = new TickClock()
  let projector: Projector | null = null
  let blend = 1
  let heldUntil = 0
  let losses = 0

  function frame(now: number): void {
    requestAnimationFrame(frame)
    controls.poll(now)
    const mode = flow.mode!
    const { settings, screen } = flow.state
    const calm = prefersCalm.matches || settings.reducedMotion
    if (mode !== projector?.mode) {
      projector = new Projector(mode, theatre, sound)
      clock = new TickClock()
    }
    if (!stage.backend || stage.losses !== losses) heldUntil = now + REGROUP_MS
    losses = stage.losses
    const held = flow.paused || now < heldUntil

    let seconds = 0
    if (held) {
      clock.skip(now)
      controls.queue.dropPresses()
    } else ({ blend, seconds } = clock.advance(now, (until) => projector!.showTick(mode.tick(until), calm)))
    if (screen === 'fight' && mode.view.phase === 'matchOver') flow.finish()

    const [width, height] = [innerWidth, innerHeight]
    projector.animate(blend, seconds, width / height, calm)
    stage.draw(theatre, { now, width, height, preset: settings.graphics, moment: momentOf(flow) })
    if (stage.backend !== flow.state.backend) flow.update({ backend: stage.backend })
    ui.showFight(flow.fight, projector.replaying)
    ui.showDiagnostics(now, settings.diagnostics ? () => statusOf(flow, stage) : null)
  }
  requestAnimationFrame(frame)
}
