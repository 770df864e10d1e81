/** What lies on the floor under the fighters: contact shadows, and in a crowd the player's ring and target. */

import { atan, positionGeometry, select, smoothstep, step, vec3, vec4 } from 'three/tsl'
import { Color, type Mesh, Vector3 } from 'three/webgpu'
import { teamColour } from '../../sim/seats'
import type { FighterView } from '../../sim/view'
import type { Figure } from '../fighters/figure'
import { Quads } from './quads'
import { swatch } from '../swatch'

const STYLES = { shadow: 0, ring: 1, brackets: 2 } as const
/** Metres above the floor, enough to clear it in the depth buffer. */
const LIFT = 0.012
const CAPACITY = 24
const SHADOW = swatch(0x07031a)

const [head, tint] = [new Vector3(), new Color()]

export class FloorMarks {
  readonly mesh: Mesh
  private readonly quads = new Quads('floor marks', CAPACITY, ['place', 'extent', 'look'])

  constructor() {
    const { place, extent, look } = this.quads.fields
    const { x, y } = positionGeometry
    const forward = vec3(place.z, 0, place.w).mul(extent.x)
    const leftward = vec3(place.w, 0, place.z.negate()).mul(extent.y)
    const { material } = this.quads.mesh
    material.positionNode = vec3(place.x, LIFT, place.y).add(forward.mul(x)).add(leftward.mul(y))

    const radius = positionGeometry.xy.length()
    const band = smoothstep(0.84, 0.87, radius).mul(smoothstep(0.97, 1, radius).oneMinus())
    const brackets = band.mul(step(0.1, atan(y, x).mul(4).cos().negate()))
    const shadow = smoothstep(0.55, 1, radius).oneMinus().mul(0.5)
    const cover = select(look.w.lessThan(0.5), shadow, select(look.w.lessThan(1.5), band, brackets))
    material.fragmentNode = vec4(look.rgb, 1).mul(cover)
    this.mesh = this.quads.mesh
    this.mesh.renderOrder = -4
  }

  update(
    fighters: readonly FighterView[],
    figureOf: (seat: number) => Figure,
    players: readonly number[],
  ): void {
    for (const fighter of fighters) {
      // The shadow stretches from the feet to below the head, so it follows a lunge or a fall.
      figureOf(fighter.seat).locate('head', head)
      const lean = (head.x - fighter.x) * fighter.facingX + (head.z - fighter.z) * fighter.facingZ
      this.mark(fighter, lean * 0.3, 0.68 + Math.abs(lean) * 0.55, 0.48, SHADOW, 'shadow')
    }
    const crowd = fighters.length > 2 ? fighters.filter(({ state }) => state !== 'knockedOut') : []
    // Someone who plays alone sees their own ring and target. Onlookers and sharers see everyone's ring.
    for (const fighter of players.length === 1 ? crowd.filter(({ seat }) => seat === players[0]) : crowd) {
      tint.set(teamColour(fighter.team))
      this.mark(fighter, 0, 0.62, 0.62, tint, 'ring')
      if (players.length === 1) this.mark(fighters[fighter.target]!, 0, 0.62, 0.62, tint, 'brackets')
    }
    this.quads.flush()
  }

  private mark(
    { x, z, facingX, facingZ }: FighterView,
    ahead: number,
    length: number,
    width: number,
    { r, g, b }: Color,
    style: keyof typeof STYLES,
  ): void {
    // prettier-ignore
    this.quads.add(
      x + facingX * ahead, z + facingZ * ahead, facingX, facingZ,
      length, width, 0, 0,
      r, g, b, STYLES[style],
    )
  }
}
