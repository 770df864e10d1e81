import { expect } from '@playwright/test'
import { createMatch, step, viewMatch } from '../../src/sim/library'
import { test } from './game'

for (const rate of [30, 60, 120, 144]) {
  test(`a second of ${rate} Hz frames is 60 ticks of the same match`, async ({ game }) => {
    await game.open('fight=cpu4,cpu3&seed=7&scale=0.1')
    const { tick } = await game.until(({ tick }) => tick >= 160)
    await game.frames(rate, 1000 / rate)

    const shown = await game.match()
    const match = createMatch({
      seed: 7,
      seats: shown.fighters.map(({ fighter }, seat) => ({ fighter, cpu: seat ? 3 : 4 })),
    })
    while (match.tick < tick + 60) step(match, [])
    expect(shown).toEqual(viewMatch(match))
  })
}
