import { expect, test } from 'vitest'
import { BODIES } from '../../src/render/fighters/bodies/wardrobe'
import { ROSTER } from '../../src/sim/roster'
import { MEDIANS } from '../../src/ui/parts/strokes'

test('every fighter has a body, and strokes for its name', () => {
  expect(BODIES.map(({ id }) => id)).toEqual(ROSTER.map(({ id }) => id))
  expect(ROSTER.flatMap(({ hanzi }) => [...hanzi]).filter((character) => !MEDIANS[character])).toEqual([])
})
