/** Characters bent from their strokes' centre lines, like the city's signs. They need no font. */

import { medians as nine } from 'hanzi-writer-data/九.json'
import { medians as fist } from 'hanzi-writer-data/拳.json'
import { medians as king } from 'hanzi-writer-data/王.json'
import { medians as stone } from 'hanzi-writer-data/石.json'
import { medians as tiger } from 'hanzi-writer-data/虎.json'
import { medians as neon } from 'hanzi-writer-data/霓.json'
import { medians as crane } from 'hanzi-writer-data/鶴.json'
import { medians as dragon } from 'hanzi-writer-data/龍.json'
import type { JSX } from 'preact'

export const MEDIANS: Record<string, number[][][]> = {
  九: nine,
  龍: dragon,
  拳: fist,
  王: king,
  石: stone,
  虎: tiger,
  霓: neon,
  鶴: crane,
}

/** The data's em square. Its y runs upward, from this far below the square's top. */
const EM = 1024
const BASELINE = 900

export function Hanzi({ text }: { text: string }): JSX.Element {
  const path = [...text]
    .flatMap((character, place) =>
      MEDIANS[character]!.map(
        (stroke) => `M${stroke.map(([x, y]) => `${x! + place * EM} ${BASELINE - y!}`).join('L')}`,
      ),
    )
    .join('')
  return (
    <svg class="hanzi" viewBox={`0 0 ${EM * text.length} ${EM}`} aria-hidden="true">
      <path class="halo" d={path} />
      <path class="tube" d={path} />
      <path class="core" d={path} />
    </svg>
  )
}
