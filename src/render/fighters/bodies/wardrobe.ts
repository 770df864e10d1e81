import type { Body } from './body'
import { NEON_CRANE } from './neon-crane'
import { STONE_TIGER } from './stone-tiger'

export const BODIES: readonly Body[] = [STONE_TIGER, NEON_CRANE]

export function bodyOf(fighterId: string): Body {
  const body = BODIES.find((candidate) => candidate.id === fighterId)
  if (!body) throw new Error(`No body is drawn for "${fighterId}"`)
  return body
}
