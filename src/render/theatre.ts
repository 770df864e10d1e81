/** All that is in front of the camera. It reads views and events, and knows nothing of the renderer. */

import { type PerspectiveCamera, Scene, Vector3 } from 'three/webgpu'
import type { MatchEvent } from '../sim/events'
import { TICKS_PER_SECOND } from '../sim/tuning'
import type { FighterView, MatchView } from '../sim/view'
import { createScenery } from './arenas/sceneries'
import { Director } from './camera/director'
import type { Shot } from './camera/shots'
import { FloorMarks } from './effects/floor-marks'
import { type Impact, impactOf } from './effects/impacts'
import { Particles } from './effects/particles'
import { strikingGlove } from './fighters/figure'
import type { Scenery } from './scenery'
import { Timeline } from './timeline'
import { Troupe } from './troupe'

export interface Frame {
  /** How far the picture is from the tick before the latest to the latest, 0 to 1. */
  blend: number
  /** Time since the last frame. */
  seconds: number
  aspect: number
  shot: Shot
  /** The seats played at this device. */
  players: readonly number[]
  /** True when shake, flashes and cuts must be left out. */
  calm: boolean
}

const PARTICLES = 200

const [point, heading, velocity] = [new Vector3(), new Vector3(), new Vector3()]

export class Theatre {
  readonly scene = new Scene()
  readonly director = new Director()
  private readonly timeline = new Timeline()
  private readonly troupe = new Troupe()
  private readonly particles = new Particles(PARTICLES)
  private readonly marks = new FloorMarks()
  private arena: { id: string; scenery: Scenery } | null = null
  /** Blows that have landed since the last frame. They burst once the gloves have been posed. */
  private blows: { impact: Impact; seat: number; target: number }[] = []
  private shownTicks: number[] = []
  private seconds = 0

  constructor() {
    this.scene.add(this.troupe.root, this.marks.mesh, this.particles.mesh)
  }

  get camera(): PerspectiveCamera {
    return this.director.camera
  }

  /** Call once for each tick, in order. A view that does not follow the last one starts afresh. */
  push(view: MatchView, events: readonly MatchEvent[]): void {
    if (!this.timeline.push(view)) this.begin(view)
    for (const event of events) {
      const impact = impactOf(event)
      if (!impact || !('target' in event)) continue
      this.blows.push({ impact, seat: event.seat, target: event.target })
      if (impact.stop === 0) continue
      for (const seat of [event.seat, event.target]) this.timeline.freeze(seat, event.tick, impact.stop)
    }
  }

  animate(frame: Frame): void {
    const view = this.timeline.latest!
    const { scenery } = this.arena!
    const { seconds, aspect, shot, players, calm } = frame
    this.seconds += seconds

    const ticks = view.fighters.map(({ seat }) => this.timeline.shownTick(seat, view.tick - 1 + frame.blend))
    const fighters = ticks.map((tick, seat) => this.timeline.fighterAt(seat, tick))
    const passed = ticks.map(
      (tick, seat) => Math.max(0, tick - (this.shownTicks[seat] ?? -1)) / TICKS_PER_SECOND,
    )
    this.shownTicks = ticks
    this.troupe.pose(fighters, passed)
    for (const { impact, seat, target } of this.blows.splice(0))
      this.burst(impact, fighters[seat]!, target, calm)
    this.troupe.light(scenery.neons, seconds)
    this.particles.update(seconds)
    this.marks.update(fighters, (seat) => this.troupe.figure(seat), players)

    const winner = fighters.find(({ team, state }) => team === view.winner && state !== 'knockedOut')
    const star = (shot === 'winner' ? winner?.seat : undefined) ?? players[0] ?? 0
    this.director.update(shot, { fighters, star, aspect, seconds: this.seconds }, seconds)
    const places = fighters.map(({ seat }) => this.troupe.figure(seat).root.position)
    scenery.update({ seconds: this.seconds, camera: this.camera, fighters: places, calm })
  }

  /** Where a seat is across the screen, from −1, left, to 1. */
  panOf(seat: number): number {
    const { x } = point.copy(this.troupe.figure(seat).root.position).project(this.camera)
    return Math.max(-1, Math.min(1, x)) || 0
  }

  private begin(view: MatchView): void {
    if (view.arena !== this.arena?.id) {
      this.arena?.scenery.root.removeFromParent()
      this.arena?.scenery.dispose()
      this.arena = { id: view.arena, scenery: createScenery(view.arena) }
      this.scene.add(this.arena.scenery.root)
    }
    this.troupe.cast(view.fighters)
    this.particles.clear()
    this.director.cut()
    this.blows = []
    this.shownTicks = []
  }

  private burst(impact: Impact, attacker: FighterView, target: number, calm: boolean): void {
    const { seat, punch, facingX, facingZ } = attacker
    this.troupe.figure(target).locate('head', point)
    // The burst sits between glove and chin. A puncher who has been parried or hit back has no glove out.
    if (punch && punch !== 'windup')
      point.lerp(this.troupe.figure(seat).locate(strikingGlove(punch), heading), 0.7)
    else point.lerp(this.troupe.figure(seat).locate('head', heading), 0.4)
    heading.set(facingX, punch === 'uppercut' ? 1.4 : 0.15, facingZ).normalize()

    for (const { kind, count, push = 0, scatter = 0 } of impact.sprays) {
      for (let i = 0; i < count; i++) {
        velocity.randomDirection().multiplyScalar(scatter * Math.sqrt(Math.random()))
        this.particles.emit(kind, point, velocity.addScaledVector(heading, push), impact.scale)
      }
    }
    if (calm) return
    this.troupe.flash(target, impact.flash)
    this.director.shake.add(impact.shake, heading)
  }
}
