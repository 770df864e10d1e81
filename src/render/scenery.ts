import type { Color, Object3D, PerspectiveCamera, Vector3 } from 'three/webgpu'

/** A sign or lamp near enough to put a rim on the fighters. It is data, not a three light. */
export interface Neon {
  position: Vector3
  colour: Color
}

/** What the scenery knows of the frame being drawn. */
export interface SceneryFrame {
  /** The picture's own clock, which slows and stops with the picture. */
  seconds: number
  camera: PerspectiveCamera
  /** Where each fighter stands. Nothing may come between these and the camera. */
  fighters: readonly Vector3[]
  /** True when flicker and flashes must be left out. */
  calm: boolean
}

/** An arena and the city around it. The fighters' floor is y = 0, centred on the origin. */
export interface Scenery {
  root: Object3D
  neons: readonly Neon[]
  update(frame: SceneryFrame): void
  dispose(): void
}
