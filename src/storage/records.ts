/** Versioned records in IndexedDB. Each is stored as `{ version, fields }`. */

import { createStore, get, update } from 'idb-keyval'
import * as v from 'valibot'

export type Fields = Record<string, unknown>

export interface Format {
  key: string
  version: number
}

const store = createStore('kowloon-knockout', 'records')
const RecordSchema = v.looseObject({ version: v.number(), fields: v.record(v.string(), v.unknown()) })
const VersionSchema = v.object({ version: v.number() })

/** IndexedDB sometimes never answers, most often on an iPhone that has just woken. */
const PATIENCE_MS = 3000

function inTime<Result>(request: Promise<Result>): Promise<Result> {
  return new Promise((resolve, reject) => {
    setTimeout(() => reject(new Error('storage did not answer')), PATIENCE_MS)
    request.then(resolve, reject)
  })
}

function refuseNewer(format: Format, stored: unknown): void {
  if (v.is(VersionSchema, stored) && stored.version > format.version) {
    throw new Error('they were stored by a newer version of the game')
  }
}

/** The stored fields, which are none for a new player. A failed read rejects with its cause. */
export async function readRecord(format: Format): Promise<Fields> {
  const stored = await inTime(get<unknown>(format.key, store))
  if (stored === undefined) return {}
  refuseNewer(format, stored)
  if (!v.is(RecordSchema, stored)) throw new Error('the stored copy is damaged')
  return stored.fields
}

/**
 * Changes only the given fields, in one transaction, so that neither a second tab nor an earlier failed read
 * can cost the player the others. A damaged record is kept inside its replacement.
 */
export async function amendRecord(
  format: Format,
  change: Fields | ((fields: Fields) => Fields),
): Promise<void> {
  const changes = (fields: Fields): Fields => (typeof change === 'function' ? change(fields) : change)
  const amend = (stored: unknown): unknown => {
    refuseNewer(format, stored)
    if (v.is(RecordSchema, stored))
      return { ...stored, fields: { ...stored.fields, ...changes(stored.fields) } }
    return { version: format.version, fields: changes({}), ...(stored !== undefined && { damaged: stored }) }
  }
  await inTime(update(format.key, amend, store))
}
