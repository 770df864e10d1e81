import { act } from './actions'
import { resolveBlows } from './blows'
import { DEFAULT_ROUNDS, type MatchConfig, checkConfig } from './config'
import { takeCorners } from './corners'
import { createMind, forgetSightings, recordSightings } from './cpu/memory'
import { decide } from './cpu/tactics'
import { type Happening, type MatchEvent, identify } from './events'
import { moveBodies, pace } from './footwork'
import { hazardOf } from './hazards/hazards'
import { controlOf } from './input'
import { mix } from './random'
import { profileOf } from './roster'
import { referee } from './rounds'
import { type Match, isStanding } from './state'
import { moveThings } from './things'
import { TUNING, type Tuning } from './tuning'
import { selectArena } from './venues'

export function createMatch(config: MatchConfig, tuning: Tuning = TUNING): Match {
  checkConfig(config)
  const seed = mix(config.seed)
  const match: Match = {
    tuning,
    arena: selectArena(config.arena, config.seed),
    rounds: config.rounds ?? DEFAULT_ROUNDS,
    seed,
    tick: 0,
    phase: 'countdown',
    phaseFrame: 0,
    round: 1,
    clock: tuning.round.length,
    fought: 0,
    winner: null,
    fighters: [],
    things: [],
    minds: config.seats.map(({ cpu }, seat) => (cpu ? createMind(cpu, seed, seat) : null)),
    sightings: [],
  }
  const entrants = config.seats.map(({ fighter, partner, team, handicap = 0 }, seat) => {
    const pair = (partner ? [fighter, partner] : [fighter]).map(profileOf)
    return { seat, team: team ?? seat, pair, handicap, wins: 0, meter: 0 }
  })
  takeCorners(match, entrants)
  forgetSightings(match)
  return match
}

/** Advances the match by one tick, in place. A seat with no entry in `inputs` does nothing. */
export function step(match: Match, inputs: readonly number[]): readonly MatchEvent[] {
  const log: Happening[] = []
  const fighting = match.phase === 'fight'
  match.tick++

  const commands = match.fighters.map((fighter) => {
    const input = (inputs[fighter.seat] ?? 0) | 0
    handOver(match, fighter.seat, input, log)
    const mind = match.minds[fighter.seat]
    if (!fighting) return 0
    return mind ? decide(match, fighter, mind) : input
  })
  // Outside the fight nobody has input, but punches and falls that have begun play out.
  for (const fighter of match.fighters) act(match, fighter, commands[fighter.seat]!, log)
  for (const fighter of match.fighters) pace(match, fighter, commands[fighter.seat]!)
  if (fighting) {
    match.fought++
    hazardOf(match)?.act(match, match.fighters.filter(isStanding), log)
  }
  moveBodies(match)
  moveThings(match, commands, log)
  if (fighting) resolveBlows(match, log)
  referee(match, log)
  recordSightings(match)

  const events: MatchEvent[] = []
  for (const happening of log) events.push(identify(happening, match.tick, events))
  return events
}

/** Seat control: leaving, rejoining and taking over are ordinary inputs. */
function handOver(match: Match, seat: number, input: number, log: Happening[]): void {
  const control = controlOf(input)
  if (!control || control === (match.minds[seat]?.level ?? 'owner')) return
  const mind = control === 'owner' ? null : createMind(control, match.seed + match.tick, seat)
  match.minds[seat] = mind
  log.push({ type: 'control', seat, cpu: mind?.level ?? 0 })
}
