import { expect } from '@playwright/test'
import { test } from './game'

for (const reducedMotion of ['no-preference', 'reduce'] as const) {
  test(`with motion set to ${reducedMotion}, a knock-out is ${reducedMotion === 'reduce' ? 'not ' : ''}replayed`, async ({
    game,
    page,
  }) => {
    await page.emulateMedia({ reducedMotion })
    await game.open('fight=you,cpu4&seed=7&rounds=1')
    await game.until(({ phase, phaseFrame }) => phase === 'roundOver' && phaseFrame > 70)
    await expect(page.getByText('Replay')).toBeVisible({ visible: reducedMotion !== 'reduce' })
    await game.until(({ phaseFrame }) => phaseFrame > 170)
    await expect(page.getByText('Replay')).toBeHidden()
    await expect(page.getByText('Round to Neon Crane')).toBeVisible()
  })
}
