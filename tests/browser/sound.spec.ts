import { expect } from '@playwright/test'
import type * as Meter from '../audio/meter'
import { bundle } from './bundle'
import { test } from './game'

declare const bundled: typeof Meter

test.describe('rendered offline', () => {
  test.beforeEach(async ({ page }) => {
    await page.addScriptTag({ content: await bundle('tests/audio/meter.ts') })
  })

  test('every effect is heard and dies away', async ({ page }) => {
    const all = await page.evaluate(() =>
      Promise.all(bundled.NAMES.map(async (name) => ({ name, ...(await bundled.measure([name as never])) }))),
    )
    expect(all.filter(({ left, tail }) => left < 0.01 || tail > 0.001)).toEqual([])
  })

  test('everything at once does not clip', async ({ page }) => {
    const { left } = await page.evaluate(() =>
      bundled.measure([...bundled.NAMES, ...bundled.NAMES] as never, -1),
    )
    expect(left).toBeGreaterThan(0.5)
    expect(left).toBeLessThan(1)
  })

  test('weight, side and volume are heard', async ({ page }) => {
    const [jab, uppercut, panned, muted] = await page.evaluate(() =>
      Promise.all([
        bundled.measure(['jab']),
        bundled.measure(['uppercut']),
        bundled.measure(['jab'], 1),
        bundled.measure(['jab'], 0, 0),
      ]),
    )
    expect(uppercut.energy).toBeGreaterThan(1.5 * jab.energy)
    expect(panned.right).toBeGreaterThan(2 * panned.left)
    expect(muted.energy).toBe(0)
  })
})

test('in the game, a tap wakes the audio, and the bell rings', async ({ game, page }) => {
  await page.addInitScript(() => {
    const { start } = OscillatorNode.prototype
    OscillatorNode.prototype.start = function (when) {
      document.title = 'sounded'
      start.call(this, when)
    }
    window.AudioContext = class extends AudioContext {
      constructor(options?: AudioContextOptions) {
        super(options)
        this.onstatechange = () => (document.title = this.state)
      }
    }
  })
  await game.open('fight=you,you')
  await page.touchscreen.tap(420, 200)
  await expect(page).toHaveTitle('running')
  await game.bell()
  await expect(page).toHaveTitle('sounded')
})
