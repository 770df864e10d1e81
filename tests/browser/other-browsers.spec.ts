import { spawn } from 'node:child_process'
import { writeFileSync } from 'node:fs'
import { expect } from '@playwright/test'
import { test } from './game'
import { inFirefox, need, onDisplay } from './other-engines'
import { countColours, pixelsOf } from './pixels'

/** A round on each browser's own clock, with its picture drawn. Too slow for every change, so it runs in the long suite. */

const ROUND = '?fight=you,cpu4&seed=7&rounds=1&scale=0.5'
const SCREEN = `document.querySelector('.failure, .earnings')?.innerText ?? ''`
const WAIT = { timeout: 200_000, intervals: [1000] }

test('Firefox boots, plays a round and stores it', async ({ game }, { outputDir }) => {
  await inFirefox(async (page) => {
    await page.goto(game.url + ROUND)
    await expect.poll(() => page.evaluate(SCREEN), WAIT).toMatch(/\S/)
    const picture = Buffer.from(await page.screenshot())
    writeFileSync(`${outputDir}.png`, picture)
    expect(await page.evaluate(SCREEN)).toContain('+17 XP')
    expect(countColours(pixelsOf(picture))).toBeGreaterThan(300)
  })
})

test('WebKitGTK boots, plays a round and stores it', async ({ game }, { outputDir }) => {
  const program = need('WebKitWebDriver')
  await onDisplay(async (env) => {
    const driver = spawn(program, ['--port=4455'], { env, stdio: 'ignore' })
    async function ask(path: string, body?: object, method = body ? 'POST' : 'GET') {
      return (
        await (
          await fetch(`http://127.0.0.1:4455/${path}`, { method, body: body && JSON.stringify(body) })
        ).json()
      ).value
    }
    try {
      await expect(() => ask('status')).toPass()
      const session = `session/${(await ask('session', { capabilities: {} })).sessionId}`
      await ask(`${session}/url`, { url: game.url + ROUND })
      const screen = () => ask(`${session}/execute/sync`, { script: `return ${SCREEN}`, args: [] })
      await expect.poll(screen, WAIT).toMatch(/\S/)
      const [words, picture] = [await screen(), Buffer.from(await ask(`${session}/screenshot`), 'base64')]
      await ask(session, undefined, 'DELETE')
      writeFileSync(`${outputDir}.png`, picture)
      expect(words).toContain('+17 XP')
      expect(countColours(pixelsOf(picture))).toBeGreaterThan(300)
    } finally {
      driver.kill()
    }
  })
})
