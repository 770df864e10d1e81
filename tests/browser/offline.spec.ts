import { chromium, expect, test } from '@playwright/test'
import { findChromium } from '../../scripts/programs'
import { Game } from './game'
import { serveSite } from './site'
import { fixture } from './stored'

for (const path of ['/', '/game/']) {
  test(`under ${path}, it is installable, and with the server stopped it plays a match and takes a shared file`, async () => {
    // Only a browser with a profile of its own says whether it would install.
    const context = await chromium.launchPersistentContext('', { executablePath: findChromium(true) })
    const site = await serveSite(path)
    const game = new Game(await context.newPage(), site.url)
    game.installs = true
    await game.open()
    await expect.poll(async () => (await game.status()).offlineReady).toBe(true)
    const session = await context.newCDPSession(game.page)
    expect(await session.send('Page.getInstallabilityErrors')).toEqual({ installabilityErrors: [] })
    await site.stop()

    await game.page.reload()
    await game.started()
    await expect(game.page.getByText('Ready offline')).toBeVisible()
    const icons = await game.page.evaluate(async () => {
      const { icons } = await (await fetch('manifest.webmanifest')).json()
      const measure = async ({ src, sizes, purpose }) => {
        const { width, height } = await createImageBitmap(await (await fetch(src)).blob())
        return { fits: sizes === `${width}x${height}`, purpose }
      }
      return Promise.all(icons.map(measure))
    })
    expect(icons).toEqual([{ fits: true }, { fits: true }, { fits: true, purpose: 'maskable' }])

    await game.open('fight=cpu4,cpu1&rounds=1&seed=7')
    await game.until(({ phase }) => phase === 'matchOver')
    await game.shows('result')
    expect(
      await game.page.evaluate(() => document.fonts.load('1em Bangers').then(({ length }) => length)),
    ).toBe(1)
    await game.page.evaluate(
      (text) => {
        document.body.innerHTML =
          '<form action="inbox" method="post" enctype="multipart/form-data"><input type="file" name="files"></form>'
        const shared = new DataTransfer()
        shared.items.add(new File([text], 'shared.txt'))
        document.querySelector('input')!.files = shared.files
        document.forms[0].submit()
      },
      JSON.stringify(fixture('replay')),
    )
    await expect(game.page.locator('.shelf')).toContainText('Mei')
    expect(game.faults).toEqual([])
    await context.close()
  })
}

test('it does not claim to be ready offline when a file fails to download', async ({ page }) => {
  const site = await serveSite()
  await page.context().route('**/pwa-512x512.png*', (route) => route.fulfill({ status: 503 }))
  const game = new Game(page, site.url)
  game.installs = true
  await game.open()
  await expect(page.getByRole('status')).toContainText('cannot be saved for offline play')
  expect((await game.status()).offlineReady).toBe(false)
  await site.stop()
})
