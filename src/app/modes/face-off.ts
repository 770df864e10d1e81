import type { MatchEvent } from '../../sim/events'
import { createMatch } from '../../sim/match'
import { type MatchView, viewMatch } from '../../sim/view'
import type { Mode } from './mode'

/** Metres from the centre line, and radians that each is turned from the other toward the camera. */
const APART = 0.72
const OPEN = 0.55

/** Behind the select screen, the two chosen fighters square up. */
export class FaceOff implements Mode {
  readonly shot = 'faceOff'
  readonly players = []
  view: MatchView

  constructor(fighters: readonly string[]) {
    this.view = viewMatch(createMatch({ seed: 0, seats: fighters.map((fighter) => ({ fighter })) }))
    for (const fighter of this.view.fighters) {
      const side = Math.sign(fighter.x)
      Object.assign(fighter, { x: side * APART, facingX: -side * Math.cos(OPEN), facingZ: Math.sin(OPEN) })
    }
  }

  tick(): readonly MatchEvent[] {
    this.view = { ...this.view, tick: this.view.tick + 1 }
    return []
  }
}
