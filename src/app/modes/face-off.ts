import type { MatchEvent } from '../../sim/events'
import { createMatch } from '../../sim/match'
import { type MatchView, viewMatch } from '../../sim/view'
import type { Mode } from './mode'

/** Metres from the centre line, and radians that each is turned from the other toward the camera. */
const APART = 0.8
const OPEN = 0.7

/** A newcomer leaps in, and shows off if it is not swapped again. Times are ticks. */
const ROUTINE = [
  { state: 'entering', from: 0, ticks: 45 },
  { state: 'idle', from: 45, ticks: 0 },
  { state: 'special', from: 150, ticks: 54 },
  { state: 'idle', from: 204, ticks: 0 },
] as const

/** Behind the select screen, the two chosen fighters square up. */
export class FaceOff implements Mode {
  readonly shot = 'faceOff'
  readonly star = 0
  readonly players = []
  view: MatchView
  private readonly newcomers: readonly number[]

  /** The `newcomers` are the seats that leap in. */
  constructor(fighters: readonly string[], newcomers: readonly number[]) {
    this.newcomers = newcomers
    this.view = viewMatch(createMatch({ seed: 0, seats: fighters.map((fighter) => ({ fighter })) }))
    for (const fighter of this.view.fighters) {
      const side = Math.sign(fighter.x)
      Object.assign(fighter, { x: side * APART, facingX: -side * Math.cos(OPEN), facingZ: Math.sin(OPEN) })
    }
    this.pose(0)
  }

  tick(): readonly MatchEvent[] {
    this.pose(this.view.tick + 1)
    return []
  }

  private pose(tick: number): void {
    const { state, from, ticks } = ROUTINE.findLast((move) => move.from <= tick)!
    const fighters = this.view.fighters.map((fighter) =>
      this.newcomers.includes(fighter.seat)
        ? { ...fighter, state, stateFrame: tick - from, stateTicks: ticks }
        : fighter,
    )
    this.view = { ...this.view, tick, fighters }
  }
}
