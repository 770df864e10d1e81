import type { Scenery } from '../scenery'
import { createRooftop } from './rooftop/rooftop'

const SCENERIES = new Map<string, () => Scenery>([['rooftop', createRooftop]])

export function createScenery(arenaId: string): Scenery {
  const create = SCENERIES.get(arenaId)
  if (!create) throw new Error(`The arena "${arenaId}" has no scenery.`)
  return create()
}
