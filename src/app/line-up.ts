/** Turns the player's choices, or a link, into a match's config. */

import type { MatchConfig } from '../sim/config'
import { CONTENDERS } from '../sim/roster'
import type { Settings } from '../storage/settings'
import type { Link } from './links'

export function freshSeed(): number {
  return crypto.getRandomValues(new Uint32Array(1))[0]!
}

/** The roster's fighter `steps` places after the one called `id`. A stored id that it lacks counts as the first. */
export function fighterAfter(id: string, steps: number): string {
  const place = Math.max(
    0,
    CONTENDERS.findIndex((profile) => profile.id === id),
  )
  return CONTENDERS[(place + steps) % CONTENDERS.length]!.id
}

export function chosenLineUp({ fighter, rival, opponents, level, rounds }: Settings): MatchConfig {
  const rivals = Array.from({ length: opponents }, (_, i) => ({
    fighter: fighterAfter(rival, i),
    cpu: level,
  }))
  return { seed: freshSeed(), rounds, seats: [{ fighter: fighterAfter(fighter, 0) }, ...rivals] }
}

/** Seats take the roster in order, whatever the player has chosen, so a link with a seed is the same match for all. */
export function linkedLineUp({ fight, seed, arena, rounds }: Link): MatchConfig | null {
  if (!fight) return null
  const seats = fight.map((entrant, seat) => ({
    fighter: fighterAfter(CONTENDERS[0]!.id, seat),
    cpu: entrant === 'you' ? undefined : entrant,
  }))
  return { seed: seed ?? freshSeed(), arena, rounds, seats }
}
