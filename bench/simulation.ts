/** Times the built library, as a program that imports it would find it. */

import type * as Library from '../src/sim/library'
import { randomPlayers } from '../tests/sim/random-matches'
import { median } from './statistics'

const BUILT = '../dist/node/sim.js'
const { FIGHTERS, cloneMatch, createMatch, step } = (await import(BUILT)) as typeof Library

const MATCHES = 60
const RUNS = 7
const ROLLBACK_TICKS = 8
const FRAME_MS = 1000 / 60

interface Script {
  start: Library.Match
  inputs: number[][]
}

/** One four-fighter round from its bell to its end, so that no idle countdown flatters the figure. */
function writeScript(seed: number, cpu?: 4): Script {
  const seats = [0, 1, 2, 3].map((seat) => ({ fighter: FIGHTERS[seat % FIGHTERS.length]!.id, cpu }))
  const [match, players] = [createMatch({ seed, seats }), randomPlayers(seed)]
  while (match.phase === 'countdown') step(match, [])
  const script: Script = { start: cloneMatch(match), inputs: [] }
  while (match.phase === 'fight') {
    script.inputs.push(cpu ? [] : players(match))
    step(match, script.inputs.at(-1)!)
  }
  return script
}

/** The median milliseconds that `play` takes for each tick of the scripts. */
function timePerTick(scripts: Script[], play: (script: Script) => void): number {
  const ticks = scripts.reduce((sum, { inputs }) => sum + inputs.length, 0)
  const times = Array.from({ length: RUNS }, () => {
    const start = performance.now()
    scripts.forEach(play)
    return (performance.now() - start) / ticks
  })
  return median(times)
}

function playStraight({ start, inputs }: Script): void {
  const match = cloneMatch(start)
  for (const input of inputs) step(match, input)
}

/** On every tick, restores the state of 8 ticks before and simulates forward, saving each state again. */
function playWithRollbacks({ start, inputs }: Script): void {
  const saved = [start]
  for (let now = 1; now <= inputs.length; now++) {
    const from = Math.max(0, now - ROLLBACK_TICKS)
    const match = cloneMatch(saved[from % 16]!)
    for (let tick = from; tick < now; tick++) {
      step(match, inputs[tick]!)
      saved[(tick + 1) % 16] = cloneMatch(match)
    }
  }
}

export function benchSimulation(): void {
  const [people, cpus] = [undefined, 4 as const].map((cpu) =>
    Array.from({ length: MATCHES }, (_, seed) => writeScript(seed, cpu)),
  )
  const rate = (scripts: Script[]): string =>
    Math.round(1000 / timePerTick(scripts, playStraight)).toLocaleString('en')
  console.log(`Four fighters, random inputs: ${rate(people!)} ticks a second (aim: 300,000)`)
  console.log(`Four level-4 CPUs: ${rate(cpus!)} ticks a second`)
  const rollback = timePerTick(people!.slice(0, 10), playWithRollbacks)
  const share = ((100 * rollback) / FRAME_MS).toFixed(2)
  console.log(
    `An 8-tick rollback: ${(rollback * 1000).toFixed(0)} µs, ${share}% of a 60 Hz frame (aim: under 1%)`,
  )
}
