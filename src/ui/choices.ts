/** The lists that more than one screen steps through. */

import { CONTENDERS } from '../sim/roster'
import { VENUES } from '../sim/venues'

export const FIGHTERS = CONTENDERS.map(({ id, name }) => [id, name] as const)
export const ARENAS = [[null, 'Any'] as const, ...VENUES.map(({ id, name }) => [id, name] as const)]
export const ROUNDS = ([1, 2, 3, 4, 5] as const).map((rounds) => [rounds, `${rounds}`] as const)
export const LEVELS = [
  [1, 'Rookie'],
  [2, 'Brawler'],
  [3, 'Contender'],
  [4, 'Champion'],
] as const
