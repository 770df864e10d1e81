import type { Point } from '../state'
import type { Tuning } from '../tuning'
import type { Hazard } from './hazard'

/** Metres: its rails, half its deck each way, and how far it runs from the middle. */
export const DECK = { z: -1.15, halfWidth: 1.1, halfDepth: 0.85, run: 2.6 }

/** Where it is across the floor. It halts at each end. */
export function trolleyAt({ trolley }: Tuning, fought: number): number {
  const reach = DECK.run + (trolley.halt * trolley.speed) / 2
  const travelled = (fought * trolley.speed + reach) % (4 * reach)
  return Math.max(-DECK.run, Math.min(DECK.run, reach - Math.abs(travelled - 2 * reach)))
}

export function isAboard(trolleyX: number, { x, z }: Point): boolean {
  return Math.abs(x - trolleyX) <= DECK.halfWidth && Math.abs(z - DECK.z) <= DECK.halfDepth
}

export const TROLLEY: Hazard = {
  act({ tuning, fought, fighters }) {
    const [from, to] = [trolleyAt(tuning, fought - 1), trolleyAt(tuning, fought)]
    for (const fighter of fighters) if (isAboard(from, fighter)) fighter.x += to - from
  },
  view: ({ tuning, fought }) => ({ trolleyX: trolleyAt(tuning, fought) }),
}
