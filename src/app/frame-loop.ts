/** Each frame: read the pads, play the ticks that are due, then draw and show them. */

import type { Sound } from '../audio/sound'
import type { Controls } from '../input/controls'
import { joltOf } from '../input/haptics'
import type { Stage, StageFrame } from '../render/stage'
import type { Theatre } from '../render/theatre'
import type { MatchEvent } from '../sim/events'
import type { Ui } from '../ui/ui'
import type { Clerk } from './clerk'
import type { Couch } from './couch/couch'
import type { Flow } from './flow'
import type { Clock, Moment } from './modes/mode'
import { Projector } from './projector'
import { soundtrackOf } from './soundtrack'
import { statusOf } from './status'
import { TickClock } from './tick-clock'
import type { Campaign } from './tower/campaign'

export interface Parts {
  flow: Flow
  controls: Controls
  theatre: Theatre
  stage: Stage
  sound: Sound
  ui: Ui
  couch: () => Couch | null
  campaign: () => Campaign | null
  clerk: Clerk
}

/** After a lost picture comes back, the match waits this long for the player to find their place. */
const REGROUP_MS = 1000

function momentOf({ fight }: Flow): StageFrame['moment'] {
  if (!fight) return 'menu'
  return fight.view.phase === 'fight' ? 'round' : 'match'
}

export function runFrames({
  flow,
  controls,
  theatre,
  stage,
  sound,
  ui,
  couch,
  campaign,
  clerk,
}: Parts): void {
  const prefersCalm = matchMedia('(prefers-reduced-motion: reduce)')
  let clock: Clock = new TickClock()
  const { director } = theatre
  let projector: Projector | null = null
  let moment: Moment = { blend: 1, seconds: 0 }
  let heldUntil = 0
  let losses = 0

  function feel(players: readonly number[], events: readonly MatchEvent[]): void {
    players.forEach((seat, player) => {
      const jolt = Math.max(0, ...events.map((event) => joltOf(event, seat)))
      if (jolt > 0) controls.jolt(player, jolt)
    })
  }

  function frame(now: number): void {
    requestAnimationFrame(frame)
    controls.poll(now)
    flow.ageNotices(now)
    couch()?.update()
    const mode = flow.mode!
    const { settings, screen } = flow.state
    const calm = prefersCalm.matches || settings.reducedMotion
    if (mode !== projector?.mode) {
      projector = new Projector(mode, theatre, sound, flow.look, settings.outfit)
      clock = mode.clock ?? new TickClock()
      controls.seat(mode.players.length)
      director.takeBack()
    }
    theatre.wear(flow.look)
    if (!stage.backend || stage.losses !== losses) heldUntil = now + REGROUP_MS
    losses = stage.losses
    const held = (flow.paused && !mode.shared) || now < heldUntil

    moment = { blend: moment.blend, seconds: 0 }
    if (held || mode.fight?.hold) controls.queues.forEach((queue) => queue.dropPresses())
    if (held) clock.skip(now)
    else {
      moment = clock.advance(now, (until) => {
        const events = mode.tick(until)
        projector!.showTick(events, calm)
        feel(mode.players, events)
      })
    }
    clerk.watch(mode)
    if (screen === 'fight' && mode.view.phase === 'matchOver') flow.finish()

    // On a couch, the same tune from four phones would be four tunes.
    const music = couch()?.followsAnother ? null : soundtrackOf(flow)
    sound.follow(
      flow.state.screen === 'calibrate' ? campaign()!.programme : music,
      mode.fight ? mode.view.arena : null,
    )
    const { right, up } = controls.queues[0]!.lean
    if (screen === 'fight' && mode.players.length === 0 && (right || up))
      director.handOver().glide(director.steer(right, up), moment.seconds)

    const [width, height] = [innerWidth, innerHeight]
    projector.animate(moment, width / height, calm)
    stage.draw(theatre, { now, width, height, preset: settings.graphics, moment: momentOf(flow) })
    if (stage.backend !== flow.state.backend) flow.update({ backend: stage.backend })
    const { replaying } = projector
    ui.showFight(flow.fight, { replaying, free: director.isFree })
    ui.showLook(flow.look, mode.view, director.surveillance.mount)
    ui.showDiagnostics(now, settings.diagnostics ? () => statusOf(flow, stage, couch()) : null)
  }
  requestAnimationFrame(frame)
}
