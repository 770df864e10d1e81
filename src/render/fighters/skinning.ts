/**
 * Skinning for two bones a vertex, from three rows of each bone's matrix. three's own reads sixteen texels a vertex,
 * which on a weak GPU was half the cost of the whole frame.
 */

import { attribute, normalGeometry, positionGeometry, referenceBuffer, vec3, vec4 } from 'three/tsl'
import { Matrix4, type Node, SkinnedMesh } from 'three/webgpu'
import { BONES } from './bones'

const ROWS = 3
const matrix = new Matrix4()

/** Its geometry may weight only the first two of each vertex's bones. */
export class TwoBoneMesh extends SkinnedMesh {
  /** For each bone, the top three rows of its matrix from the bind pose to the world. */
  readonly boneRows = new Float32Array(BONES.length * ROWS * 4)

  override onBeforeRender(): void {
    const { bones, boneInverses } = this.skeleton
    bones.forEach((bone, index) => {
      const { elements } = matrix.multiplyMatrices(bone.matrixWorld, boneInverses[index]!).transpose()
      for (let i = 0; i < ROWS * 4; i++) this.boneRows[index * ROWS * 4 + i] = elements[i]!
    })
  }
}

/** three's declarations leave this method off a reference to a buffer. */
interface Rows {
  element(index: Node<'uint'>): Node<'vec4'>
}

/** A `TwoBoneMesh` vertex's position and normal in the world. The normal is not of unit length. */
export function skinnedVertex(): { position: Node<'vec3'>; normal: Node<'vec3'> } {
  const buffer = referenceBuffer('boneRows', 'vec4', BONES.length * ROWS, null as never) as unknown as Rows
  const [bones, weights] = [attribute('skinIndex', 'uvec4'), attribute('skinWeight', 'vec4')]
  const blended = (row: number): Node<'vec4'> =>
    buffer
      .element(bones.x.mul(ROWS).add(row))
      .mul(weights.x)
      .add(buffer.element(bones.y.mul(ROWS).add(row)).mul(weights.y))
      .toVar()
  const [x, y, z] = [blended(0), blended(1), blended(2)]
  const carry = (vector: Node<'vec4'>): Node<'vec3'> => vec3(x.dot(vector), y.dot(vector), z.dot(vector))
  return { position: carry(vec4(positionGeometry, 1)), normal: carry(vec4(normalGeometry, 0)) }
}
