/** Every tunable number of the rules. Times are ticks, lengths metres, and speeds metres a tick. */

import { SHARED_COMBOS } from './combos'

export const TICKS_PER_SECOND = 60

export const PUNCHES = ['jab', 'cross', 'hook', 'uppercut'] as const
export type Punch = (typeof PUNCHES)[number]
/** A wind-up is a punch whose clock runs before a gesture has named it. */
export type PunchPress = Punch | 'windup'

export interface PunchTuning {
  /** How long the fighter is locked in the punch. */
  commit: number
  damage: number
  stamina: number
  /** The greatest distance between the two fighters' centres at which it lands. */
  reach: number
  /** Cosine of the widest angle off the facing at which it lands. */
  arc: number
  maxVictims: number
  blockStun: number
  /** Stamina that blocking it costs. */
  guardCost: number
  /** How far the victim slides. */
  knockback: number
}

const punches: Record<Punch, PunchTuning> = {
  jab: {
    commit: 28,
    damage: 5,
    stamina: 6,
    reach: 1.35,
    arc: 0.8,
    maxVictims: 1,
    blockStun: 18,
    guardCost: 8,
    knockback: 0.14,
  },
  cross: {
    commit: 31,
    damage: 8,
    stamina: 11,
    reach: 1.55,
    arc: 0.85,
    maxVictims: 1,
    blockStun: 10,
    guardCost: 14,
    knockback: 0.3,
  },
  hook: {
    commit: 34,
    damage: 10,
    stamina: 16,
    reach: 1.25,
    arc: 0.2,
    maxVictims: 2,
    blockStun: 10,
    guardCost: 20,
    knockback: 0.26,
  },
  uppercut: {
    commit: 37,
    damage: 13,
    stamina: 24,
    reach: 1.1,
    arc: 0.7,
    maxVictims: 1,
    blockStun: 10,
    guardCost: 20,
    knockback: 0.42,
  },
}

export const TUNING = {
  punches,
  windup: { holdFrame: 6, timeout: 12 },
  /** A press this close to the end of a lock waits in the buffer. */
  bufferWindow: 8,
  hit: {
    reaction: 12,
    fall: 35,
    /** How long after the attacker's commit ends the victim may punch again. */
    punchLockMargin: 2,
    counterScale: 1.25,
    /** Each stun in a chain is this much shorter than the one before. */
    stunDecay: 8,
    /** Damage scale of the first, second, third and later use of one punch in a row. */
    staleScales: [1, 0.85, 0.7, 0.6],
    knockOutSlide: 0.7,
  },
  block: {
    chipScale: 0.15,
    knockbackScale: 0.5,
    /** Damage scale of an uppercut that comes through a guard. */
    splitScale: 0.7,
    raiseCost: 3,
    breakStun: 48,
    parryWindow: 5,
    parryRearm: 30,
    parryStun: 30,
    /** How long the parrying fighter is locked in the deflection. */
    parryRecovery: 8,
  },
  dodge: { ticks: 18, cancelTicks: 5, stamina: 14, distance: 0.55, hookReachBonus: 0.45 },
  stamina: { regeneration: 0.3 },
  meter: { max: 100, perDamageDealt: 1, perDamageTaken: 0.6 },
  combos: SHARED_COMBOS,
  /** A chain ends when its owner has gone this long without landing a punch. */
  chainTimeout: 75,
  footwork: {
    bodyRadius: 0.44,
    advance: 0.042,
    retreat: 0.029,
    slowScale: 0.5,
    blockScale: 0.3,
    /** The share of the way to its target that a fighter turns each tick. */
    turnRate: 0.3,
    /** The share of its speed that a slide keeps each tick. */
    slideKeep: 0.8,
  },
  crowd: {
    shelterTicks: 45,
    shelterScale: 0.5,
    /** Another opponent becomes the target only when nearer by this much. */
    retargetMargin: 0.5,
    /** The stick picks among opponents within this distance, and within this cosine of where it points. */
    aimRange: 2,
    aimArc: 0.5,
    clockAfterKnockOut: 20 * TICKS_PER_SECOND,
  },
  round: { countdown: 120, length: 60 * TICKS_PER_SECOND, rest: 200 },
}

export type Tuning = typeof TUNING

/** The frame on which a punch, and only then, can land. */
export function hitTick(tuning: Tuning, punch: Punch): number {
  return Math.floor(tuning.punches[punch].commit * 0.25)
}

/** A wind-up has the jab's numbers until it is named. */
export function punchTuning(tuning: Tuning, press: PunchPress): PunchTuning {
  return tuning.punches[press === 'windup' ? 'jab' : press]
}
