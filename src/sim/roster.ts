import { NEON_CRANE } from './fighters/neon-crane'
import type { Profile } from './fighters/profile'
import { STONE_TIGER } from './fighters/stone-tiger'

export const ROSTER: readonly Profile[] = [STONE_TIGER, NEON_CRANE]

export function profileOf(id: string): Profile {
  const profile = ROSTER.find((candidate) => candidate.id === id)
  if (!profile) throw new Error(`No fighter is called "${id}"`)
  return profile
}
