#!/usr/bin/env node
import { fileURLToPath } from 'node:url'
import { USAGE, parseOptions } from './options'
import { serve } from './serve'

/** This file runs from dist/node. */
const SITE = fileURLToPath(new URL(/* @vite-ignore */ '../web', import.meta.url))

try {
  const options = parseOptions(process.argv.slice(2))
  if (options.help) console.log(USAGE)
  else await serve(SITE, options)
} catch (error) {
  console.error(`kowloon-knockout: ${(error as Error).message}`)
  process.exitCode = 1
}
