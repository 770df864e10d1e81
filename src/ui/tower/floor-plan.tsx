import type { JSX } from 'preact'
import type { Arena } from '../../sim/arenas/arena'
import { SPILL } from '../../sim/hazards/ice'
import { DECK } from '../../sim/hazards/trolley'
import { GRATES, VENT_RADIUS } from '../../sim/hazards/vents'

/** An arena from above, in metres, drawn from the same data as its rules. */
export function FloorPlan({
  arena: { halfWidth, halfDepth, hazard, trunks = [] },
}: {
  arena: Arena
}): JSX.Element {
  const circles = [
    ...trunks.flatMap((trunk) => [trunk, { ...trunk, radius: 1.3 }]),
    ...(hazard === 'ice' ? Object.values(SPILL).map((radius) => ({ x: 0, z: 0, radius })) : []),
    ...(hazard === 'vents' ? GRATES.map((grate) => ({ ...grate, radius: VENT_RADIUS })) : []),
  ]
  const box = (z: number, across: number, along: number): JSX.Element => (
    <rect x={-across} y={z - along} width={2 * across} height={2 * along} />
  )
  return (
    <svg class="plan" viewBox="-4.6 -3.8 9.2 7.6" aria-hidden="true">
      {box(0, halfWidth, halfDepth)}
      {circles.map(({ x, z, radius }) => (
        <circle key={`${x} ${z} ${radius}`} cx={x} cy={z} r={radius} />
      ))}
      {hazard === 'trolley' && [box(DECK.z, halfWidth, 0.4), box(DECK.z, DECK.halfWidth, DECK.halfDepth)]}
      {!hazard && trunks.length === 0 && [box(0, 2.9, 2.9), box(0, 2.4, 2.4)]}
    </svg>
  )
}
