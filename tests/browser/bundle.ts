import { build } from 'vite'

/** A module as one classic script that leaves its exports in a global, `bundled`. */
export async function bundle(entry: string): Promise<string> {
  const result = await build({
    configFile: false,
    logLevel: 'error',
    build: { write: false, lib: { entry, name: 'bundled', formats: ['iife'] } },
  })
  return (result as { output: { code: string }[] }[])[0].output[0].code
}
