import { spawnSync } from 'node:child_process'
import { get } from 'node:https'
import { expect, test } from 'vitest'
import { start } from './command'

const COMMAND = 'dist/node/command.js'

function run(...args: string[]) {
  return spawnSync(process.execPath, [COMMAND, ...args], { encoding: 'utf8' })
}

test('serves the game on loopback, and nothing outside it', async () => {
  const { url, output } = await start(COMMAND, ['--port', '0'])
  expect(output).toMatch(/^Kowloon Knockout is at http:\/\/127\.0\.0\.1:\d+\/\n$/)
  expect(await (await fetch(`${url}?fight=you,cpu1`)).text()).toContain('<title>Kowloon Knockout')
  expect((await fetch(`${url}sw.js`)).headers.get('cache-control')).toBe('no-cache')
  expect((await fetch(`${url}..%2fnode/command.js`)).status).toBe(404)
})

test('with --host, prints a QR code too', async () => {
  const { output } = await start(COMMAND, ['--port', '0', '--host', '127.0.0.1'], /A phone/)
  expect(output.split('\n').length).toBeGreaterThan(25)
})

test('with --https, serves over TLS', async () => {
  const { url } = await start(COMMAND, ['--port', '0', '--https'])
  const status = await new Promise((resolve) =>
    get(url, { rejectUnauthorized: false }, (response) => resolve(response.resume().statusCode)),
  )
  expect(status).toBe(200)
})

test('says so when the port is taken', async () => {
  const { port } = new URL((await start(COMMAND, ['--port', '0'])).url)
  expect(run('--port', port)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining(`port ${port} is in use`),
  })
})

test.each([
  [['--port', 'abc'], '--port'],
  [['--port', '70000'], '70000'],
  [['--host', ''], '--host'],
  [['--colour'], '--colour'],
  [['dance'], 'dance'],
])('%j gets one line that names the cause', (args, cause) => {
  const { status, stderr } = run(...args)
  expect(status).toBe(1)
  expect(stderr.trim().split('\n')).toEqual([expect.stringContaining(cause)])
})
