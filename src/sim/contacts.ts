/** Finds whom each active punch touches, and how. Nothing here changes the match. */

import type { HitKind } from './events'
import { type Fighter, type Match, isGuarding, isOpponent, ticksLeft } from './state'
import { alignment, byPosition, distanceBetween } from './targeting'
import { type Punch, hitTick } from './tuning'

export interface Contact {
  victim: Fighter
  kind: HitKind | 'block' | 'parry'
}

/** A punch on its hit tick. With no contacts it is a whiff. */
export interface Strike {
  attacker: Fighter
  punch: Punch
  /** Ticks left of the attacker's commit. */
  recovery: number
  contacts: Contact[]
}

/** This tick's strikes, in an order that comes from where the attackers stand and not from their seats. */
export function findStrikes(match: Match): Strike[] {
  const strikes: Strike[] = []
  for (const attacker of match.fighters) {
    const { punch } = attacker
    if (!punch || punch === 'windup' || attacker.punchFrame !== hitTick(match.tuning, punch)) continue
    const contacts = victimsOf(match, attacker, punch).map((victim) => ({
      victim,
      kind: kindOf(attacker, punch, victim),
    }))
    strikes.push({ attacker, punch, recovery: ticksLeft(attacker), contacts })
  }
  return strikes.length > 1 ? strikes.sort((a, b) => byPosition(a.attacker, b.attacker)) : strikes
}

function victimsOf(match: Match, attacker: Fighter, punch: Punch): Fighter[] {
  const { reach, arc, maxVictims } = match.tuning.punches[punch]
  const inReach = (other: Fighter): boolean => {
    if (other.state !== 'dodging') return distanceBetween(attacker, other) <= reach
    return punch === 'hook' && distanceBetween(attacker, other) <= reach + match.tuning.dodge.hookReachBonus
  }
  return match.fighters
    .filter((other) => isOpponent(attacker, other) && inReach(other))
    .filter((other) => alignment(attacker, other, attacker.facingX, attacker.facingZ) >= arc)
    .sort(
      (a, b) =>
        Number(b.seat === attacker.target) - Number(a.seat === attacker.target) ||
        distanceBetween(attacker, a) - distanceBetween(attacker, b) ||
        byPosition(a, b),
    )
    .slice(0, maxVictims)
}

function kindOf(attacker: Fighter, punch: Punch, victim: Fighter): Contact['kind'] {
  const guarding = isGuarding(victim)
  if (guarding && punch !== 'uppercut') return victim.parryTicks > 0 ? 'parry' : 'block'
  if (victim.shelterTicks > 0 && (victim.shelteredBy & (1 << attacker.seat)) === 0) return 'glancing'
  if (guarding) return 'split'
  return victim.state === 'punching' ? 'counter' : 'clean'
}
