/** Renders contact sheets into gallery/sheets/. Name `figures` or `tiers` to render only those. */

import { mkdirSync, writeFileSync } from 'node:fs'
import { type Browser, chromium } from '@playwright/test'
import { WEBGPU_FLAGS, findChromium } from '../scripts/programs'
import { TIERS } from '../src/render/quality/tiers'
import { bundle } from '../tests/browser/bundle'
import { Game, TICK } from '../tests/browser/game'
import { serveSite } from '../tests/browser/site'
import { createMatch, step } from '../src/sim/library'

const FOLDER = 'gallery/sheets'
const PHONE = {
  viewport: { width: 844, height: 390 },
  deviceScaleFactor: 1.5,
  hasTouch: true,
  isMobile: true,
}
const SEED = 11

function save(name: string, picture: Buffer): void {
  writeFileSync(`${FOLDER}/${name}.png`, picture)
  console.log(`${FOLDER}/${name}.png`)
}

async function drawFigures(browser: Browser): Promise<void> {
  const page = await browser.newPage()
  await page.addScriptTag({ content: await bundle('gallery/studio.ts') })
  const sheets = await page.evaluate<Record<string, string>>('bundled.drawSheets()')
  for (const [name, url] of Object.entries(sheets)) save(name, Buffer.from(url.split(',')[1]!, 'base64'))
  await page.close()
}

/** The tick of the linked match's first landed cross. */
function firstCross(): number {
  const seats = ['stone_tiger', 'neon_crane'].map((fighter) => ({ fighter, cpu: 4 as const }))
  const match = createMatch({ seed: SEED, seats })
  while (!step(match, []).some((event) => event.type === 'hit' && event.punch === 'cross'));
  return match.tick
}

/** The same blow on each tier, from the built game. */
async function drawTiers(browser: Browser): Promise<void> {
  const site = await serveSite()
  const blow = firstCross()
  const pictures: Buffer[] = []
  for (const tier of TIERS.toReversed()) {
    const game = new Game(await browser.newPage(PHONE), site.url)
    await game.open(`fight=cpu4,cpu4&seed=${SEED}&tier=${tier}&scale=${PHONE.deviceScaleFactor}`)
    // Software drawing is slow, so the way there is drawn in a small window of the same shape.
    await game.page.setViewportSize({ width: 130, height: 60 })
    const { tick } = await game.until((match) => match.tick >= blow - 25)
    await game.frames(1, (blow - 4 - tick) * TICK)
    await game.frames(4, 2 * TICK)
    await game.page.setViewportSize(PHONE.viewport)
    await game.page.waitForFunction(`innerWidth === ${PHONE.viewport.width}`, null, { polling: 50 })
    await game.frames(1)
    pictures.push(await game.page.screenshot({ animations: 'disabled', timeout: 0 }))
    save(`tier-${tier}`, pictures.at(-1)!)
    game.faults.forEach((fault) => console.error(fault))
    await game.page.close()
  }
  await site.stop()

  const page = await browser.newPage({ viewport: { width: 1700, height: 790 } })
  const images = pictures.map(
    (picture) => `<img width="100%" src="data:image/png;base64,${picture.toString('base64')}">`,
  )
  await page.setContent(
    `<body style="display:grid;grid-template-columns:1fr 1fr;gap:4px;margin:2px">${images.join('')}`,
  )
  save('tiers', await page.screenshot())
}

const wanted = process.argv[2]
mkdirSync(FOLDER, { recursive: true })
const browser = await chromium.launch({ executablePath: findChromium(), args: WEBGPU_FLAGS })
if (wanted !== 'tiers') await drawFigures(browser)
if (wanted !== 'figures') await drawTiers(browser)
await browser.close()
