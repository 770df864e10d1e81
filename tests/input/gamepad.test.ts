import { expect, test } from 'vitest'
import { rebind } from '../../src/input/buttons'
import { watchGamepads } from '../../src/input/gamepad'
import { DEFAULT_SETTINGS } from '../../src/storage/settings'

function pad(pressed: number[], axes = [0, 0]) {
  return {
    id: 'pad',
    axes,
    buttons: Array.from({ length: 16 }, (_, i) => ({ pressed: pressed.includes(i) })),
  }
}

/** All that is reported over a run of frames. */
function hear(...frames: (ReturnType<typeof pad> | null)[]) {
  const [changes, moves]: unknown[][] = [[], []]
  const poll = watchGamepads(() => (_, change) => changes.push(change), {
    bindings: () => DEFAULT_SETTINGS.pad,
    capture: () => false,
    onMenu: (move) => moves.push(move),
  })
  for (const frame of frames) poll(0, [null, frame])
  return { changes, moves }
}

test.each([
  [2, 'jab'],
  [3, 'cross'],
  [1, 'hook'],
  [0, 'uppercut'],
])('holding button %i throws one %s', (button, punch) => {
  expect(hear(pad([button]), pad([button]), pad([])).changes).toEqual([{ type: 'punch', punch }])
})

test('a worn stick rests where it was first seen', () => {
  expect(hear(pad([], [0.3, 0]), pad([], [0.35, 0.1])).changes).toEqual([])
})

test('a stick that wakes the pad is not taken to be at rest', () => {
  expect(hear(pad([], [1, 0]), pad([], [0, 0])).changes).toMatchObject([
    { lean: { right: 1 } },
    { lean: { right: 0 } },
  ])
})

test('unplugging lets go of everything', () => {
  expect(hear(pad([6, 12]), null).changes.slice(2)).toEqual([
    { type: 'lean', lean: { right: 0, up: 0 } },
    { type: 'guard', held: false },
  ])
})

test('a menu steps once for each push', () => {
  expect(hear(pad([]), pad([], [0, 0.9]), pad([], [0, 1]), pad([0])).moves).toEqual(['down', 'confirm'])
})

test('binding a button that is taken swaps the two', () => {
  expect(rebind({ jab: 2, cross: 3, hook: 1 }, 'jab', 3)).toEqual({ jab: 3, cross: 2, hook: 1 })
})
