import type { Punch } from './tuning'

/**
 * How a punch landed: on an open fighter, on one who was punching, through a guard,
 * or on one who is sheltered after another attacker's hit and does not react.
 */
export type HitKind = 'clean' | 'counter' | 'split' | 'glancing'

/** What can happen in a tick. `seat` is who acted, and `target` who it was done to. */
export type Happening =
  | { type: 'roundStart'; round: number }
  | { type: 'bell' }
  /** A punch has begun, or a wind-up has been named. */
  | { type: 'punch'; seat: number; punch: Punch }
  | { type: 'whiff'; seat: number; punch: Punch }
  | { type: 'hit'; seat: number; target: number; punch: Punch; damage: number; kind: HitKind }
  /** The target blocked the seat's punch, and took chip damage. */
  | { type: 'block'; seat: number; target: number; punch: Punch; damage: number }
  /** The target parried the seat's punch. */
  | { type: 'parry'; seat: number; target: number; punch: Punch }
  | { type: 'guardBreak'; seat: number; target: number }
  | { type: 'dodge'; seat: number }
  /** The seat lacked the stamina for what it asked. */
  | { type: 'refused'; seat: number }
  | { type: 'combo'; seat: number; name: string }
  | { type: 'knockOut'; seat: number; target: number }
  /** A CPU of this level took the seat, or with 0 its owner took it back. */
  | { type: 'control'; seat: number; cpu: number }
  /** `winners` are teams: more than one in a tied round. */
  | { type: 'roundEnd'; round: number; winners: number[]; timeOut: boolean }
  | { type: 'matchEnd'; winner: number | null }

/** `id` is unique in a match, and the same whenever that tick is simulated again with the same outcome. */
export type MatchEvent = Happening & { tick: number; id: string }

export function identify(happening: Happening, tick: number): MatchEvent {
  const seat = 'seat' in happening ? happening.seat : ''
  const target = 'target' in happening ? happening.target : ''
  return Object.assign(happening, { tick, id: `${tick}:${happening.type}:${seat}:${target}` })
}
