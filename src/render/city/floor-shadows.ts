import { shadow } from 'three/tsl'
import { DirectionalLight, type Node } from 'three/webgpu'

/** Metres. High and behind, so that shadows fall toward the first camera. */
const LAMP = [2.6, 8, -5] as const

/**
 * How much of the ring's lamp reaches a point of the floor, from a shadow map of the fighters. The light is never
 * added to the scene: every material is unlit, and a change in the scene's lights would recompile them all.
 */
export function createFloorShadows(
  pixels: number,
  halfSide: number,
): { lit: Node<'float'>; dispose(): void } {
  const light = new DirectionalLight()
  light.position.set(...LAMP)
  light.updateMatrixWorld()
  light.castShadow = true
  light.shadow.mapSize.setScalar(pixels)
  // The filter spreads over the same width of floor at any size, so a larger map is smoother and no harder.
  light.shadow.radius = pixels / 700
  const reach = halfSide * Math.SQRT2
  Object.assign(light.shadow.camera, {
    left: -reach,
    right: reach,
    top: reach,
    bottom: -reach,
    near: 1,
    far: 20,
  })
  const node = shadow(light)
  return { lit: node as never, dispose: () => node.dispose() }
}
