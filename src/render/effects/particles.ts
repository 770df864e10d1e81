/** A pool of sparks, stars, rings and puffs, moved on the CPU and drawn in one call. */

import {
  atan,
  cameraProjectionMatrix,
  cameraViewMatrix,
  mix,
  positionGeometry,
  select,
  smoothstep,
  step,
  vec2,
  vec3,
  vec4,
} from 'three/tsl'
import { Color, type Mesh, type Node, Vector3 } from 'three/webgpu'
import { Quads } from './quads'

const SHAPES = { spark: 0, star: 1, ring: 2, puff: 3 } as const

export interface ParticleKind {
  shape: keyof typeof SHAPES
  colour: number
  seconds: number
  /** Its radius in metres at birth and at death. */
  size: readonly [number, number]
  /** Metres a second squared, and e-folds of speed lost each second. */
  gravity?: number
  drag?: number
}

interface Particle {
  kind: ParticleKind | null
  position: Vector3
  velocity: Vector3
  scale: number
  age: number
  turn: number
}

/** A spark is as long as its travel in this many seconds. */
const SPARK_EXPOSURE = 0.022
/** Metres toward the eye at which stars and rings are drawn, so that the bodies they mark do not swallow them. */
const STAND_OFF = 0.45
const STAR_POINTS = 9

const tint = new Color()

/** Each shape's premultiplied colour at a point of its square. `age` runs from 0 to 1. */
function shade(shape: Node<'float'>, colour: Node<'vec3'>, age: Node<'float'>): Node<'vec4'> {
  const { x, y } = positionGeometry
  const radius = positionGeometry.xy.length()
  const white = vec3(1.3)

  const diamond = x.abs().add(y.abs())
  const spark = vec4(mix(white, colour, smoothstep(0, 0.6, diamond.add(age.mul(0.5)))), 0.7).mul(
    step(diamond, 1),
  )

  // A comic's burst: uneven points, a white heart, and a hole that opens as it dies.
  const spokes = atan(y, x)
    .mul(STAR_POINTS / (2 * Math.PI))
    .add(STAR_POINTS / 2)
  const length = spokes.floor().mul(0.618).fract().mul(0.45).add(0.55)
  const peak = spokes.fract().sub(0.5).abs().mul(-2).add(1)
  const depth = radius.div(mix(0.4, length, peak.mul(peak).add(peak).mul(0.5)))
  const star = vec4(mix(white, colour, step(0.66, depth)), 1).mul(
    step(depth, 1).mul(step(age.mul(age).mul(1.1), depth)),
  )

  const ring = vec4(colour, 0.4).mul(step(radius, 1).mul(step(age.mul(0.16).add(0.84), radius)))
  const puff = vec4(colour, 1).mul(smoothstep(1, 0.5, radius).mul(age.oneMinus()).mul(0.4))
  return select(
    shape.lessThan(1.5),
    select(shape.lessThan(0.5), spark, star),
    select(shape.lessThan(2.5), ring, puff),
  )
}

export class Particles {
  readonly mesh: Mesh
  private readonly quads: Quads<'place' | 'streak' | 'look' | 'state'>
  private readonly pool: Particle[]
  private next = 0

  constructor(capacity: number) {
    this.pool = Array.from({ length: capacity }, () => {
      return { kind: null, position: new Vector3(), velocity: new Vector3(), scale: 1, age: 0, turn: 0 }
    })
    this.quads = new Quads('particles', capacity, ['place', 'streak', 'look', 'state'])
    const { place, streak, look, state } = this.quads.fields
    const [size, turn, shape, age, standOff] = [place.w, streak.w, look.w, state.x, state.y]

    // The square faces the eye, with its x axis along the streak, or at its own angle if it has none.
    const seen = cameraViewMatrix.mul(vec4(place.xyz, 1)).xyz
    const travel = cameraViewMatrix.mul(vec4(streak.xyz, 0)).xy.add(vec2(turn.cos(), turn.sin()).mul(1e-4))
    const along = travel.normalize()
    const corner = travel
      .add(along.mul(size))
      .mul(positionGeometry.x)
      .add(vec2(along.y.negate(), along.x).mul(size.mul(positionGeometry.y)))
    const nearer = seen.sub(seen.normalize().mul(standOff))
    const { material } = this.quads.mesh
    material.vertexNode = cameraProjectionMatrix.mul(vec4(nearer.add(vec3(corner, 0)), 1))
    material.fragmentNode = shade(shape, look.rgb, age)
    this.mesh = this.quads.mesh
  }

  /** When the pool is full, the oldest gives way. */
  emit(kind: ParticleKind, position: Vector3, velocity: Vector3, scale: number): void {
    const particle = this.pool[this.next++ % this.pool.length]!
    Object.assign(particle, { kind, scale, age: 0, turn: Math.random() * 2 * Math.PI })
    particle.position.copy(position)
    particle.velocity.copy(velocity)
  }

  clear(): void {
    for (const particle of this.pool) particle.kind = null
  }

  /** Draws each particle as it is, then lets `seconds` pass: so even a slow frame shows a blow's first instant. */
  update(seconds: number): void {
    for (const particle of this.pool) {
      const { kind, position, velocity, age } = particle
      if (!kind) continue
      const eased = 1 - (1 - age) ** 3
      const size = (kind.size[0] + (kind.size[1] - kind.size[0]) * eased) * particle.scale
      const blur = kind.shape === 'spark' ? SPARK_EXPOSURE : 0
      const standOff = kind.shape === 'puff' ? 0 : STAND_OFF
      tint.setHex(kind.colour)
      // prettier-ignore
      this.quads.add(
        position.x, position.y, position.z, size,
        velocity.x * blur, velocity.y * blur, velocity.z * blur, particle.turn,
        tint.r, tint.g, tint.b, SHAPES[kind.shape],
        age, standOff, 0, 0,
      )

      velocity.y -= (kind.gravity ?? 0) * seconds
      position.addScaledVector(velocity.multiplyScalar(Math.exp(-(kind.drag ?? 0) * seconds)), seconds)
      particle.age += seconds / kind.seconds
      if (particle.age >= 1 || position.y < 0) particle.kind = null
    }
    this.quads.flush()
  }
}
