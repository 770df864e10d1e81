import { AUNTIE_FROST } from './fighters/auntie-frost'
import { DISCO_VIPER } from './fighters/disco-viper'
import { IRON_WOK } from './fighters/iron-wok'
import { JADE_PHANTOM } from './fighters/jade-phantom'
import { LUCKY_SPARROW } from './fighters/lucky-sparrow'
import { NEON_CRANE } from './fighters/neon-crane'
import { OLD_TURTLE } from './fighters/old-turtle'
import type { Profile } from './fighters/profile'
import { STONE_TIGER } from './fighters/stone-tiger'
import { THE_LANDLORD } from './fighters/the-landlord'
import { ENEMIES } from './tower/enemies'

export const ROSTER: readonly Profile[] = [
  STONE_TIGER,
  NEON_CRANE,
  IRON_WOK,
  AUNTIE_FROST,
  OLD_TURTLE,
  JADE_PHANTOM,
  LUCKY_SPARROW,
  DISCO_VIPER,
  THE_LANDLORD,
]

/** Those that a player may pick, or be given as a rival. */
export const CONTENDERS: readonly Profile[] = ROSTER.filter(({ boss }) => !boss)

export const EVERYONE: readonly Profile[] = [
  ...ROSTER,
  ...Object.values(ENEMIES).map(({ profile }) => profile),
]

/** One of the roster, or of the Tower's enemies. */
export function profileOf(id: string): Profile {
  const profile = EVERYONE.find((candidate) => candidate.id === id)
  if (!profile) throw new Error(`No fighter is called "${id}"`)
  return profile
}
