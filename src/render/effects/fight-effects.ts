/** Turns what happens in a fight into bursts, trails, numbers, flashes and shake. */

import { Group, Vector3 } from 'three/webgpu'
import type { MatchEvent } from '../../sim/events'
import { type Punch, TUNING, hitTick } from '../../sim/tuning'
import type { FighterView } from '../../sim/view'
import type { Director } from '../camera/director'
import { heftOf } from '../fighters/bodies/wardrobe'
import { strikingGlove } from '../fighters/figure'
import type { Troupe } from '../troupe'
import { DamageNumbers } from './damage-numbers'
import { Digits } from './digits'
import { type Impact, SPLASH, impactOf } from './impacts'
import type { Emission } from './spray'
import { Trails } from './trails'

export interface EffectsFrame {
  fighters: readonly FighterView[]
  /** Seconds passed on each seat's own clock. */
  passed: readonly number[]
  tick: number
  /** Whether to show damage numbers. */
  scored: boolean
  calm: boolean
}

/** Ticks before its hit tick from which a glove leaves a trail. A straight punch's would cross its owner's face. */
const TRAIL_LEAD: Record<Punch, number> = { jab: 1.5, cross: 1.5, hook: 4, uppercut: 4 }
const TRAIL_FOLLOW = 3
/** The share of a fall, or of a leap into the ring, at which the body meets the floor. */
const TOUCH_DOWN = { knockedOut: 0.66, entering: 0.24 }
const UP = new Vector3(0, 1, 0)

export class FightEffects {
  readonly root = new Group()
  /** What the last update threw, for whichever particle systems the tier has. */
  emissions: Emission[] = []
  private readonly trails = new Trails()
  private readonly numbers = new DamageNumbers()
  private readonly digits = new Digits()
  private readonly troupe: Troupe
  private readonly director: Director
  /** These wait for the next update, when the gloves have been posed. */
  private events: MatchEvent[] = []
  private airborne: boolean[] = []

  constructor(troupe: Troupe, director: Director) {
    this.troupe = troupe
    this.director = director
    this.root.add(this.trails.mesh, this.digits.mesh)
  }

  hear(events: readonly MatchEvent[]): void {
    this.events.push(...events)
  }

  clear(): void {
    this.events = []
    this.airborne = []
    this.numbers.clear()
  }

  update(frame: EffectsFrame): void {
    const { fighters, passed, tick, scored } = frame
    this.emissions = []
    for (const event of this.events.splice(0)) {
      if (event.type === 'dodge') this.splash(fighters[event.seat]!, 0.7)
      if (!('target' in event)) continue
      const [attacker, victim] = [fighters[event.seat]!, fighters[event.target]!]
      this.burst(impactOf(event)!, attacker, victim, frame.calm)
      if (event.type !== 'hit' || !scored) continue
      const kind = event.kind === 'counter' ? 'critical' : 'normal'
      const { seat, x, z } = victim
      this.numbers.add({
        seat,
        amount: event.damage,
        kind,
        tick: event.tick,
        x,
        z,
        driftX: attacker.facingX,
        driftZ: attacker.facingZ,
      })
    }
    for (const fighter of fighters) {
      this.followGlove(fighter)
      this.watchLanding(fighter)
    }
    this.trails.update(this.director.camera.position, passed)
    this.digits.update(this.numbers.at(tick), tick)
  }

  private burst(impact: Impact, attacker: FighterView, victim: FighterView, calm: boolean): void {
    const { seat, punch, facingX, facingZ } = attacker
    const origin = this.troupe.figure(victim.seat).locate('head', new Vector3())
    // The burst sits between glove and chin. A puncher who has been parried or hit back has no glove out.
    const gloveOut = punch && punch !== 'windup'
    const toward = this.troupe.figure(seat).locate(gloveOut ? strikingGlove(punch) : 'head', new Vector3())
    origin.lerp(toward, gloveOut ? 0.7 : 0.4)
    const heading = new Vector3(facingX, punch === 'uppercut' ? 1.4 : 0.15, facingZ).normalize()

    for (const spray of impact.sprays) this.emissions.push({ spray, origin, heading, scale: impact.scale })
    if (calm) return
    this.troupe.flash(victim.seat, impact.flash)
    this.director.shake.add(impact.shake * heftOf(attacker.fighter), heading)
  }

  private splash({ x, z, facingX, facingZ }: FighterView, scale: number, behind = 0): void {
    const origin = new Vector3(x - facingX * behind, 0.1, z - facingZ * behind)
    for (const spray of SPLASH) this.emissions.push({ spray, origin, heading: UP, scale })
  }

  private followGlove({ seat, punch, actionProgress }: FighterView): void {
    if (!punch || punch === 'windup') return
    const sinceHit = actionProgress * TUNING.punches[punch].commit - hitTick(TUNING, punch)
    if (sinceHit < -TRAIL_LEAD[punch] || sinceHit > TRAIL_FOLLOW) return
    const figure = this.troupe.figure(seat)
    this.trails.extend(seat, figure.locate(strikingGlove(punch), new Vector3()), figure.gloveColour)
  }

  private watchLanding(fighter: FighterView): void {
    const { seat, state, stateFrame, stateTicks } = fighter
    const airborne =
      (state === 'knockedOut' || state === 'entering') && stateFrame < stateTicks * TOUCH_DOWN[state]
    if (this.airborne[seat] && !airborne) this.splash(fighter, 1.3, state === 'knockedOut' ? 0.5 : 0)
    this.airborne[seat] = airborne
  }
}
