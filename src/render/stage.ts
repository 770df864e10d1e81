/** The canvas and its renderer. */

import type { WebGPURenderer } from 'three/webgpu'
import { type Backend, backendOf, createRenderer } from './renderer'
import type { Theatre } from './theatre'

export const TIERS = ['low', 'medium', 'high', 'ultra'] as const
export type Tier = (typeof TIERS)[number]

export interface StageOptions {
  backend?: Backend
  /** Drawn pixels for each CSS pixel. */
  scale?: number
}

/** More pixels than this cost a phone more than they show. */
const MAX_SCALE = 2

export class Stage {
  readonly backend: Backend
  readonly tier: Tier = 'low'
  frames = 0
  private readonly renderer: WebGPURenderer
  private readonly options: StageOptions
  private size = ''

  static async open(canvas: HTMLCanvasElement, options: StageOptions): Promise<Stage> {
    return new Stage(await createRenderer(canvas, options.backend), options)
  }

  private constructor(renderer: WebGPURenderer, options: StageOptions) {
    this.renderer = renderer
    this.options = options
    this.backend = backendOf(renderer)
    renderer.frameAutoUpdate = false
  }

  get counts(): { drawCalls: number; triangles: number } {
    const { drawCalls, triangles } = this.renderer.info.render
    return { drawCalls, triangles }
  }

  draw(theatre: Theatre, width: number, height: number): void {
    const scale = this.options.scale ?? Math.min(MAX_SCALE, devicePixelRatio)
    const size = `${width} ${height} ${scale}`
    if (size !== this.size) this.renderer.setDrawingBufferSize(width, height, scale)
    this.size = size
    this.renderer.updateFrame()
    this.renderer.render(theatre.scene, theatre.camera)
    this.frames++
  }
}
