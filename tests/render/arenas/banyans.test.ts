import { Vector3 } from 'three/webgpu'
import { expect, test } from 'vitest'
import { trunkShown } from '../../../src/render/arenas/courtyard/banyans'

test('a trunk gives way only when it stands between the camera and a fighter', () => {
  const shown = (x: number, z: number) => trunkShown({ x, z }, new Vector3(0, 2, 8), [new Vector3()])
  expect([shown(0, 2), shown(0, -2), shown(3, 2)]).toEqual([0, 1, 1])
})
