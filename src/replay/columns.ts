import * as v from 'valibot'
import { damaged } from './refusal'

/**
 * Turns a list of like values into one column for each of their leaves. A number is rounded to its field's step, and
 * stored as its difference from the number above it, so that most columns are runs that deflate to almost nothing.
 */

type Cell = number | string | boolean | null

export type Column =
  | Cell[]
  /** For lists: each one's length, and a column for each place, from the lists that are long enough. */
  | { lengths: number[]; places: Column[] }
  /** For objects: 1 for each that is not null, and a column for each field of those. */
  | { present: number[]; fields: Record<string, Column> }

/** Steps in one unit, by the name of the field. Any other field is a whole number. */
export type Steps = Readonly<Record<string, number>>

const MAX_DEPTH = 6

const counts = v.array(v.pipe(v.number(), v.integer(), v.minValue(0)))
const ListsSchema = v.object({ lengths: counts, places: v.pipe(v.array(v.unknown()), v.maxLength(64)) })
const ObjectsSchema = v.object({ present: counts, fields: v.record(v.string(), v.unknown()) })

function stepsOf(steps: Steps, field: string): number {
  return Object.hasOwn(steps, field) ? steps[field]! : 1
}

export function toColumn(rows: readonly unknown[], steps: Steps, field = ''): Column {
  const sample = rows.find((row) => typeof row === 'object' && row !== null)
  if (Array.isArray(sample)) {
    const lists = rows as unknown[][]
    const longest = lists.reduce((most, { length }) => Math.max(most, length), 0)
    const placeOf = (place: number): unknown[] =>
      lists.filter(({ length }) => length > place).map((list) => list[place])
    const places = Array.from({ length: longest }, (_, place) => toColumn(placeOf(place), steps, field))
    return { lengths: lists.map(({ length }) => length), places }
  }
  if (sample) {
    const objects = rows.filter((row) => row !== null) as Record<string, unknown>[]
    const fields = Object.keys(sample).map(
      (key) =>
        [
          key,
          toColumn(
            objects.map((row) => row[key]),
            steps,
            key,
          ),
        ] as const,
    )
    return { present: rows.map((row) => Number(row !== null)), fields: Object.fromEntries(fields) }
  }
  const scale = stepsOf(steps, field)
  let above = 0
  return (rows as Cell[]).map((cell) =>
    typeof cell === 'number' ? -above + (above = Math.round(cell * scale)) : cell,
  )
}

/** The rows are not checked, except that there are no more of them than the column itself has cells. */
export function fromColumn(column: unknown, steps: Steps, field = '', depth = 0): unknown[] {
  const below = (inner: unknown, key: string, rows: number): unknown[] => {
    const values = depth < MAX_DEPTH ? fromColumn(inner, steps, key, depth + 1) : null
    if (values?.length !== rows) throw damaged('its columns do not line up')
    return values
  }
  if (Array.isArray(column)) {
    const scale = stepsOf(steps, field)
    let above = 0
    return (column as unknown[]).map((cell) => (typeof cell === 'number' ? (above += cell) / scale : cell))
  }
  if (v.is(ListsSchema, column)) {
    const lists = column.lengths.map((): unknown[] => [])
    column.places.forEach((inner, place) => {
      const long = lists.filter((_, row) => column.lengths[row]! > place)
      below(inner, field, long.length).forEach((value, row) => long[row]!.push(value))
    })
    return lists
  }
  if (!v.is(ObjectsSchema, column)) throw damaged('one of its columns is malformed')
  const rows = column.present.map((present): Record<string, unknown> | null => (present ? {} : null))
  const objects = rows.filter((row) => row !== null)
  for (const [key, inner] of Object.entries(column.fields)) {
    if (key !== '__proto__')
      below(inner, key, objects.length).forEach((value, row) => (objects[row]![key] = value))
  }
  return rows
}
