/** What a punch does when it connects: damage, reactions and knock-outs. */

import { endChain, extendChain } from './combos'
import { type Contact, type Strike, findStrikes } from './contacts'
import type { Happening } from './events'
import { type Fighter, type Match, enterState, isGuarding, isStanding } from './state'
import { distanceBetween, turnToward } from './targeting'
import { type Tuning, hitTick } from './tuning'

/** All damage is dealt before anyone reacts, so two punches on one tick both land in full. */
export function resolveBlows(match: Match, log: Happening[]): void {
  const { tuning } = match
  const strikes = findStrikes(match)
  for (const strike of strikes) dealDamage(tuning, strike, log)
  for (const strike of strikes) {
    for (const contact of strike.contacts) {
      if (contact.kind === 'parry') parry(tuning, strike, contact.victim)
      else if (contact.kind === 'block') block(tuning, strike, contact.victim, log)
      else if (contact.kind !== 'glancing') reel(tuning, strike, contact, isTrade(strikes, strike, contact))
    }
  }
  for (const { attacker, contacts } of strikes) {
    for (const { victim } of contacts.filter(lands)) {
      if (victim.hp === 0 && isStanding(victim)) knockOut(match, attacker, victim, log)
    }
  }
}

function lands({ kind }: Contact): boolean {
  return kind !== 'block' && kind !== 'parry'
}

function isTrade(strikes: readonly Strike[], { attacker }: Strike, { victim }: Contact): boolean {
  const answer = strikes.find((strike) => strike.attacker === victim)
  return (
    answer?.contacts.some((contact) => contact.victim === attacker && contact.kind === 'counter') ?? false
  )
}

function damageScale(tuning: Tuning, kind: Contact['kind']): number {
  if (kind === 'counter') return tuning.hit.counterScale
  if (kind === 'split') return tuning.block.splitScale
  if (kind === 'glancing') return tuning.crowd.shelterScale
  return kind === 'block' ? tuning.block.chipScale : 1
}

/** Health is kept in hundredths, so that nobody survives on a rounding error. */
function hundredths(value: number): number {
  return Math.round(value * 100) / 100
}

function dealDamage(tuning: Tuning, { attacker, punch, contacts }: Strike, log: Happening[]): void {
  const { seat } = attacker
  const landed = contacts.some(lands)
  if (!landed) endChain(tuning, attacker)
  if (contacts.length === 0) {
    log.push({ type: 'whiff', seat, punch })
    return
  }

  const { staleScales } = tuning.hit
  attacker.repeats = attacker.lastPunch === punch ? Math.min(attacker.repeats + 1, staleScales.length - 1) : 0
  attacker.lastPunch = punch
  const combo = landed ? extendChain(tuning, attacker, punch) : null
  const force =
    tuning.punches[punch].damage *
    attacker.profile.power *
    staleScales[attacker.repeats]! *
    (combo?.damageScale ?? 1)

  for (const { victim, kind } of contacts) {
    const target = victim.seat
    if (kind === 'parry') {
      log.push({ type: 'parry', seat, target, punch })
      continue
    }
    let damage = hundredths((force * damageScale(tuning, kind)) / victim.profile.defence)
    // Chip damage leaves the last point of health: a knock-out has to be landed.
    if (kind === 'block') damage = Math.min(damage, hundredths(Math.max(0, victim.hp - 1)))
    victim.hp = hundredths(Math.max(0, victim.hp - damage))
    attacker.meter = Math.min(tuning.meter.max, attacker.meter + damage * tuning.meter.perDamageDealt)
    victim.meter = Math.min(tuning.meter.max, victim.meter + damage * tuning.meter.perDamageTaken)
    if (kind === 'block') log.push({ type: 'block', seat, target, punch, damage })
    else log.push({ type: 'hit', seat, target, punch, damage, kind })
  }
  if (combo) log.push({ type: 'combo', seat, name: combo.name })
}

/** Turns the victim to the attacker, and starts a slide of this length away from it. */
function shove(tuning: Tuning, attacker: Fighter, victim: Fighter, metres: number): void {
  const distance = distanceBetween(attacker, victim) || 1
  const speed = metres * (1 - tuning.footwork.slideKeep)
  victim.slideX = ((victim.x - attacker.x) / distance) * speed
  victim.slideZ = ((victim.z - attacker.z) / distance) * speed
  victim.target = attacker.seat
  turnToward(victim, attacker, 1)
}

/** Ends whatever the fighter was doing. Of two staggers on one tick, the longer holds. */
function stagger(tuning: Tuning, fighter: Fighter, state: 'hit' | 'stunned', ticks: number): void {
  const staggeredNow = fighter.stateFrame === 0 && (fighter.state === 'hit' || fighter.state === 'stunned')
  if (!staggeredNow || ticks > fighter.stateTicks) enterState(fighter, state, ticks)
  fighter.bufferedPunch = null
  endChain(tuning, fighter)
}

function parry(tuning: Tuning, { attacker }: Strike, defender: Fighter): void {
  stagger(tuning, attacker, 'stunned', tuning.block.parryStun)
  if (!isGuarding(defender)) return
  enterState(defender, 'parrying', tuning.block.parryRecovery)
  shove(tuning, attacker, defender, 0)
}

function block(tuning: Tuning, { attacker, punch }: Strike, defender: Fighter, log: Happening[]): void {
  const { guardCost, blockStun, knockback } = tuning.punches[punch]
  defender.stamina = Math.max(0, defender.stamina - guardCost)
  if (!isGuarding(defender)) return
  shove(tuning, attacker, defender, knockback * tuning.block.knockbackScale)
  if (defender.stamina > 0) {
    enterState(defender, 'blockStun', blockStun)
  } else {
    stagger(tuning, defender, 'stunned', tuning.block.breakStun)
    log.push({ type: 'guardBreak', seat: attacker.seat, target: defender.seat })
  }
}

/** The reaction to a landed punch. In a trade neither has the upper hand, so neither is stunned or locked. */
function reel(tuning: Tuning, strike: Strike, { victim, kind }: Contact, trade: boolean): void {
  const { attacker, punch, recovery } = strike
  const { reaction, stunDecay, punchLockMargin } = tuning.hit
  // Just long enough for the slowest punch to land from the attacker's buffer.
  const stun = recovery + hitTick(tuning, 'uppercut') + 1 - victim.stuns * stunDecay
  if (kind === 'counter' && !trade && stun > reaction) {
    stagger(tuning, victim, 'stunned', stun)
    victim.stuns++
  } else stagger(tuning, victim, 'hit', reaction)
  if (!trade) victim.punchLock = Math.max(victim.punchLock, recovery + punchLockMargin)

  const shelteredNow = victim.shelterTicks === tuning.crowd.shelterTicks
  victim.shelteredBy = (shelteredNow ? victim.shelteredBy : 0) | (1 << attacker.seat)
  victim.shelterTicks = tuning.crowd.shelterTicks
  shove(tuning, attacker, victim, tuning.punches[punch].knockback)
}

function knockOut(match: Match, attacker: Fighter, victim: Fighter, log: Happening[]): void {
  const { tuning } = match
  enterState(victim, 'knockedOut', tuning.hit.fall)
  victim.bufferedPunch = null
  victim.punchLock = 0
  endChain(tuning, victim)
  shove(tuning, attacker, victim, tuning.hit.knockOutSlide)
  log.push({ type: 'knockOut', seat: attacker.seat, target: victim.seat })
}
