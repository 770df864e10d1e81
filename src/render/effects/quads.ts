import { attribute } from 'three/tsl'
import {
  CustomBlending,
  DynamicDrawUsage,
  InstancedBufferGeometry,
  InstancedInterleavedBuffer,
  InterleavedBufferAttribute,
  Mesh,
  type Node,
  NodeMaterial,
  OneFactor,
  PlaneGeometry,
} from 'three/webgpu'

/**
 * Up to `capacity` squares from −1 to 1 in one draw call, refilled on every frame. Each carries a vec4 for each
 * field. Colours are premultiplied, so an alpha of 0 adds light and an alpha of 1 paints over.
 */
export class Quads<Field extends string> {
  readonly mesh: Mesh<InstancedBufferGeometry, NodeMaterial>
  readonly fields: Record<Field, Node<'vec4'>>
  private readonly buffer: InstancedInterleavedBuffer
  private count = 0

  constructor(name: string, capacity: number, fields: readonly Field[]) {
    const stride = 4 * fields.length
    this.buffer = new InstancedInterleavedBuffer(new Float32Array(capacity * stride), stride)
    this.buffer.setUsage(DynamicDrawUsage)
    const square = new PlaneGeometry(2, 2)
    const geometry = new InstancedBufferGeometry()
    geometry.setIndex(square.index).setAttribute('position', square.getAttribute('position'))
    fields.forEach((field, i) =>
      geometry.setAttribute(field, new InterleavedBufferAttribute(this.buffer, 4, 4 * i)),
    )
    const nodes = fields.map((field): [Field, Node<'vec4'>] => [field, attribute(field, 'vec4')])
    this.fields = Object.fromEntries(nodes) as typeof this.fields

    const material = new NodeMaterial()
    material.transparent = true
    material.depthWrite = false
    material.blending = CustomBlending
    material.blendSrc = OneFactor
    this.mesh = new Mesh(geometry, material)
    this.mesh.name = name
    this.mesh.frustumCulled = false
    this.flush()
  }

  /** Adds a square to the frame: four numbers for each field, in order. One too many is left out. */
  add(...values: number[]): void {
    if (this.count < this.buffer.count) this.buffer.array.set(values, this.count++ * this.buffer.stride)
  }

  /** Shows what has been added since the last flush. */
  flush(): void {
    // An empty square is still drawn, so that the shader is compiled before the first punch needs it.
    if (this.count === 0) this.buffer.array.fill(0, 0, this.buffer.stride)
    this.mesh.geometry.instanceCount = Math.max(1, this.count)
    this.buffer.needsUpdate = true
    this.count = 0
  }
}
