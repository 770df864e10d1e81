/** Prints the balance figures. Name any of the parts to run only those. */

import { tower } from './tower'
import { chains, levels, matchUps, seats } from './versus'

const PARTS: Record<string, () => void> = { 'match-ups': matchUps, seats, levels, chains, tower }

const named = process.argv.slice(2)
const unknown = named.find((name) => !(name in PARTS))
if (unknown) throw new Error(`There is no part called "${unknown}". Try: ${Object.keys(PARTS).join(', ')}.`)
for (const name of named.length > 0 ? named : Object.keys(PARTS)) {
  PARTS[name]!()
  console.log()
}
