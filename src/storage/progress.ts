import * as v from 'valibot'
import { amendRecord, type Fields, type Format, readRecord } from './records'

/** The best that has been done on each floor of the Tower. A floor with an entry has been cleared. */

export const PROGRESS: Format = { key: 'tower', version: 1 }
const LETTERS = ['S', 'A', 'B', 'C'] as const

const BestSchema = v.object({ score: v.number(), letter: v.picklist(LETTERS), assisted: v.boolean() })
const ProgressSchema = v.object(
  v.entriesFromList([1, 2, 3, 4, 5], v.fallback(v.optional(BestSchema), undefined)),
)

export type Best = v.InferOutput<typeof BestSchema>
export type Progress = Partial<Record<number, Best>>

/** The higher score and the higher letter, which may come from different tries. Any unassisted try beats an assisted one. */
export function betterOf(held: Best | undefined, fresh: Best): Best {
  if (held?.assisted !== fresh.assisted) return held && fresh.assisted ? held : fresh
  const letter = LETTERS.find((letter) => letter === held.letter || letter === fresh.letter)!
  return { ...fresh, letter, score: Math.max(held.score, fresh.score) }
}

export function progressOf(fields: Fields): Progress {
  return v.parse(ProgressSchema, fields)
}

export async function loadProgress(): Promise<Progress> {
  return progressOf(await readRecord(PROGRESS))
}

export function saveBest(floor: number, best: Best): Promise<void> {
  return amendRecord(PROGRESS, (fields) => ({
    [floor]: betterOf(progressOf(fields)[floor], best),
  }))
}
