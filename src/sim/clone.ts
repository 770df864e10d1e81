/**
 * Fields are copied by name, and the compiler sees that none is missed. Spread syntax would be shorter, but in V8
 * its copies lose their shared layout, and both the copying and every later step are much slower.
 */

import type { Fighter, Match } from './state'

function cloneFighter(fighter: Fighter): Fighter {
  return {
    seat: fighter.seat,
    team: fighter.team,
    pair: fighter.pair,
    active: fighter.active,
    profile: fighter.profile,
    handicap: fighter.handicap,
    x: fighter.x,
    z: fighter.z,
    facingX: fighter.facingX,
    facingZ: fighter.facingZ,
    walkX: fighter.walkX,
    walkZ: fighter.walkZ,
    slideX: fighter.slideX,
    slideZ: fighter.slideZ,
    target: fighter.target,
    hp: fighter.hp,
    stamina: fighter.stamina,
    meter: fighter.meter,
    wins: fighter.wins,
    state: fighter.state,
    stateFrame: fighter.stateFrame,
    stateTicks: fighter.stateTicks,
    punch: fighter.punch,
    punchFrame: fighter.punchFrame,
    bufferedPunch: fighter.bufferedPunch,
    punchLock: fighter.punchLock,
    blockHeld: fighter.blockHeld,
    unguardedTicks: fighter.unguardedTicks,
    parryTicks: fighter.parryTicks,
    shelterTicks: fighter.shelterTicks,
    shelteredBy: fighter.shelteredBy,
    stuns: fighter.stuns,
    lastPunch: fighter.lastPunch,
    repeats: fighter.repeats,
    chain: fighter.chain,
    chainTicks: fighter.chainTicks,
    owedStamina: fighter.owedStamina,
    owedMeter: fighter.owedMeter,
    specialCooldown: fighter.specialCooldown,
    burnTicks: fighter.burnTicks,
    slowTicks: fighter.slowTicks,
    shieldTicks: fighter.shieldTicks,
    tagCooldown: fighter.tagCooldown,
    benchHp: fighter.benchHp,
    benchStamina: fighter.benchStamina,
    benchCooldown: fighter.benchCooldown,
  }
}

export function cloneMatch(match: Match): Match {
  return {
    tuning: match.tuning,
    arena: match.arena,
    rounds: match.rounds,
    seed: match.seed,
    tick: match.tick,
    phase: match.phase,
    phaseFrame: match.phaseFrame,
    round: match.round,
    clock: match.clock,
    fought: match.fought,
    winner: match.winner,
    fighters: match.fighters.map(cloneFighter),
    things: match.things,
    minds: match.minds.map((mind) => mind && { ...mind }),
    sightings: match.sightings.slice(),
    tower: match.tower && { ...match.tower },
  }
}
