import { spawn } from 'node:child_process'
import { onTestFinished } from 'vitest'

/** Starts a server for the length of one test, and waits until its output matches `ready`. */
export function start(
  program: string,
  args: string[],
  ready = /is at/,
): Promise<{ url: string; output: string }> {
  const child = spawn(process.execPath, [program, ...args])
  onTestFinished(() => void child.kill())
  let output = ''
  return new Promise((resolve, reject) => {
    child.stdout.on('data', (chunk) => {
      output += chunk
      if (ready.test(output)) resolve({ url: /https?:\S+/.exec(output)![0], output })
    })
    child.stderr.on('data', (chunk) => (output += chunk))
    child.on('close', () => reject(new Error(output)))
  })
}
