import type { Arena } from './arenas/arena'
import { ROOFTOP } from './arenas/rooftop'
import { mix } from './random'

export const VENUES: readonly Arena[] = [ROOFTOP]

/** The chosen arena, or with no choice the one that the seed picks. */
export function selectArena(choice: string | undefined, seed: number): Arena {
  const arena =
    choice === undefined ? VENUES[mix(seed) % VENUES.length] : VENUES.find(({ id }) => id === choice)
  if (!arena) throw new Error(`No arena is called "${choice}"`)
  return arena
}
