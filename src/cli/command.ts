#!/usr/bin/env node
import { fileURLToPath } from 'node:url'
import { parseFile, parseOptions, parseSimulation, USAGE } from './options'
import { simulate, verify } from './replays'
import { serve } from './serve'

/** This file runs from dist/node. */
const SITE = fileURLToPath(new URL(/* @vite-ignore */ '../web', import.meta.url))

try {
  const args = process.argv.slice(2)
  const [command, ...rest] = args
  if (args.includes('--help') || args.includes('-h')) console.log(USAGE)
  else if (command === 'verify') await verify(parseFile(rest))
  else if (command === 'simulate') {
    const { seed, out } = parseSimulation(rest)
    await simulate(seed, out)
  } else await serve(SITE, parseOptions(args))
} catch (error) {
  console.error(`kowloon-knockout: ${(error as Error).message}`)
  process.exitCode = 1
}
