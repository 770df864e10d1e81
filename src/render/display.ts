/** One canvas and one renderer, from their making to their loss. */

import type { WebGPURenderer } from 'three/webgpu'
import { FEATURES, TIERS, type Tier, guessTier } from './quality/tiers'
import { type Backend, createRenderer, deviceOf } from './renderer'
import { Rendition } from './rendition'
import type { Scenery } from './scenery'
import type { Theatre } from './theatre'

export interface Counts {
  /** In the last frame. */
  drawCalls: number
  triangles: number
  /** What the GPU holds now. */
  resources: { geometries: number; buffers: number; textures: number; programs: number }
}

export const NO_COUNTS: Counts = {
  drawCalls: 0,
  triangles: 0,
  resources: { geometries: 0, buffers: 0, textures: 0, programs: 0 },
}

export class Display {
  readonly canvas: HTMLCanvasElement
  readonly backend: Backend
  /** The tiers that it can draw, from the best, and the one that suits its adapter. */
  readonly tiers: readonly Tier[]
  readonly guess: Tier
  private readonly renderer: WebGPURenderer
  private readonly renditions = new Map<Tier, Rendition>()
  /** The tiers that have drawn the present cast, and so have every shader that it needs. */
  private readonly rehearsed = new Set<Tier>()
  private shown: { scenery?: Scenery; cast?: string; size?: string } = {}
  private onLost: (() => void) | null

  static async open(backend: Backend | undefined, onLost: () => void): Promise<Display> {
    return new Display(await createRenderer(document.createElement('canvas'), backend), onLost)
  }

  private constructor(renderer: WebGPURenderer, onLost: () => void) {
    const device = deviceOf(renderer)
    this.renderer = renderer
    this.canvas = renderer.domElement
    this.backend = device ? 'webgpu' : 'webgl2'
    this.tiers = device ? TIERS : ['low']
    // The first browsers to have WebGPU did not describe the adapter.
    this.guess = device ? guessTier(device.adapterInfo ?? { vendor: '', architecture: '' }) : 'low'
    this.onLost = onLost
    renderer.onDeviceLost = () => this.onLost?.()
    // three keeps quiet about a device that was destroyed rather than lost, which leaves it just as dead.
    void device?.lost.then(() => this.onLost?.())
  }

  get counts(): Counts {
    const { render, memory } = this.renderer.info
    const { geometries, textures, programs } = memory
    const buffers =
      memory.attributes + memory.indexAttributes + memory.storageAttributes + memory.uniformBuffers
    return {
      drawCalls: render.drawCalls,
      triangles: render.triangles,
      resources: { geometries, buffers, textures, programs },
    }
  }

  resize(width: number, height: number, scale: number): void {
    const size = `${width} ${height} ${scale}`
    if (size !== this.shown.size) this.renderer.setDrawingBufferSize(width, height, scale)
    this.shown.size = size
  }

  /** Draws `tier`, after a first unseen drawing of each of the `standby` tiers that needs one. */
  draw(theatre: Theatre, tier: Tier, standby: readonly Tier[]): void {
    if (theatre.scenery !== this.shown.scenery) this.keepOnly(null)
    if (theatre.cast !== this.shown.cast) this.rehearsed.clear()
    this.shown.scenery = theatre.scenery
    this.shown.cast = theatre.cast

    for (const drawn of [...standby.filter((other) => !this.rehearsed.has(other)), tier]) {
      const rendition = this.renditions.get(drawn) ?? new Rendition(this.renderer, theatre, FEATURES[drawn])
      this.renditions.set(drawn, rendition)
      this.renderer.updateFrame()
      rendition.draw()
      this.rehearsed.add(drawn)
    }
  }

  /** Whether the frame just drawn left the canvas blank. Call it before that frame is shown, and only once: it is slow. */
  isBlank(): boolean {
    const SAMPLES = 8
    const brush = new OffscreenCanvas(SAMPLES, SAMPLES).getContext('2d')!
    brush.drawImage(this.canvas, 0, 0, SAMPLES, SAMPLES)
    return brush.getImageData(0, 0, SAMPLES, SAMPLES).data.every((value, i) => value === 0 || i % 4 === 3)
  }

  /** Frees every other tier. */
  keepOnly(kept: Tier | null): void {
    for (const [tier, rendition] of this.renditions) {
      if (tier === kept) continue
      rendition.dispose()
      this.renditions.delete(tier)
      this.rehearsed.delete(tier)
    }
  }

  dispose(): void {
    this.onLost = null
    this.keepOnly(null)
    this.canvas.remove()
    void this.renderer.dispose()
  }
}
