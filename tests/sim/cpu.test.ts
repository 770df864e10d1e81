import { expect, test } from 'vitest'
import { decide } from '../../src/sim/cpu/tactics'
import { cloneMatch, createMatch, step } from '../../src/sim/library'
import type { CpuLevel, Match } from '../../src/sim/state'
import { randomPlayers } from './random-matches'
import { ring } from './ring'

/** On how many ticks the CPU would choose otherwise had its opponent spent the last `ticks` elsewhere, stunned. */
function choicesSwayed(cpu: CpuLevel, ticks: number): number {
  const [match, players] = [
    ring(
      [
        [-1, 0],
        [1, 0],
      ],
      [{}, { cpu }],
    ),
    randomPlayers(cpu),
  ]
  const choice = (seen: Match) => decide(seen, seen.fighters[1], seen.minds[1]!)
  const elsewhere = { x: -2, z: 2, state: 'stunned', ticksLeft: 90 } as const
  let swayed = 0
  while (match.phase !== 'matchOver') {
    step(match, [players(match)[0]])
    const other = cloneMatch(match)
    Object.assign(other.fighters[0], elsewhere)
    for (let age = 0; age < ticks; age++) {
      const slot = (match.tick - age) % other.sightings.length
      other.sightings[slot] = other.sightings[slot].with(0, { ...other.sightings[slot][0], ...elsewhere })
    }
    if (choice(cloneMatch(match)) !== choice(other)) swayed++
  }
  return swayed
}

test.each([
  [1, 30],
  [4, 14],
] as const)('level %i sees the fight as it was %i ticks ago', (cpu, reaction) => {
  expect(choicesSwayed(cpu, reaction)).toBe(0)
  expect(choicesSwayed(cpu, reaction + 1)).toBeGreaterThan(100)
})

test.each([2, 3, 4] as const)('level %i beats the level below', (level) => {
  const MATCHES = 200
  let wins = 0
  for (let seed = 0; seed < MATCHES; seed++) {
    const stronger = seed % 2
    const seats = [0, 1].map((seat) => ({
      fighter: 'stone_tiger',
      cpu: (level - Number(seat !== stronger)) as CpuLevel,
    }))
    const match = createMatch({ seed, seats })
    while (match.phase !== 'matchOver') step(match, [])
    if (match.winner === stronger) wins++
  }
  expect(wins / MATCHES).toBeGreaterThan(0.6)
})
