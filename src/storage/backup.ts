import { getMany, promisifyRequest } from 'idb-keyval'
import * as v from 'valibot'
import { type Career, mergeCareers } from '../career/career'
import { checkSize, seal } from '../replay/envelope'
import { damaged } from '../replay/refusal'
import type { Replay } from '../replay/replay'
import { fromFields, toFields } from '../replay/replay-file'
import { CAREER, careerOf } from './career'
import { IDENTITY } from './identity'
import { LATENCIES } from './latencies'
import { betterOf, PROGRESS, progressOf } from './progress'
import { amended, type Fields, fieldsOf, type Format, isNewer, records } from './records'
import { SETTINGS } from './settings'
import { type Keeping, listReplays, loadReplay, saveReplay } from './shelf'

/** Everything in one file, and the way back from one. What belongs to this device's GPU stays behind. */

const FORMATS = [SETTINGS, LATENCIES, PROGRESS, CAREER, IDENTITY]
const KEYS = FORMATS.map(({ key }) => key)
/** The records as they were before the latest restore. */
const SET_ASIDE = 'before-restore'

type Stored = Record<string, unknown>

export interface Backup {
  madeAt: number
  records: Stored
  replays: { replay: Replay; keeping: Keeping }[]
}

/** What a restore would do. */
export interface Preview {
  madeAt: number
  /** Before and after. A career that cannot be read is null. */
  career: readonly [Career | null, Career | null]
  floors: readonly [number, number]
  settings: number
  calibrations: number
  replays: number
  /** The keys of records that are left alone, because one of the two copies cannot be read by this version. */
  skipped: string[]
}

const ContentsSchema = v.object({
  madeAt: v.pipe(v.number(), v.minValue(0), v.maxValue(8.64e15)),
  records: v.record(v.string(), v.unknown()),
  replays: v.array(v.looseObject({ pinned: v.boolean(), imported: v.boolean() })),
})

const named = (values: readonly unknown[]): Stored =>
  Object.fromEntries(KEYS.map((key, place) => [key, values[place]]))

async function readStored(): Promise<Stored> {
  return named(await records((store) => getMany<unknown>(KEYS, store)))
}

/** Also says how many replays could not be read, and so are not in it. */
export async function writeBackup(madeAt: number): Promise<{ text: string; missing: number }> {
  const [stored, { cards, damaged, newer }] = await Promise.all([readStored(), listReplays(null)])
  const replays = []
  for (const card of cards) {
    const replay = await loadReplay(card).catch(() => null)
    if (replay) replays.push({ ...toFields(replay), pinned: card.pinned, imported: card.imported })
  }
  const text = seal('backup', { madeAt, records: JSON.parse(JSON.stringify(stored)) as Stored, replays })
  checkSize(text.length, 'backup')
  return { text, missing: damaged + newer + cards.length - replays.length }
}

export function readBackup(contents: unknown): Backup {
  if (!v.is(ContentsSchema, contents)) throw damaged('its list of contents is malformed')
  const replays = contents.replays.map((fields) => ({
    replay: fromFields(fields),
    keeping: { pinned: fields.pinned, imported: fields.imported },
  }))
  return { madeAt: contents.madeAt, records: contents.records, replays }
}

function attempt<Value>(read: () => Value): Value | null {
  try {
    return read()
  } catch {
    return null
  }
}

const careerIn = (stored: Stored): Career | null =>
  attempt(() => careerOf(fieldsOf(CAREER, stored[CAREER.key])))
const fieldsIn = (stored: Stored, format: Format): Fields | null =>
  attempt(() => fieldsOf(format, stored[format.key]))

/** The fields that each record takes from the backup. */
function changesFrom(
  held: Stored,
  restored: Stored,
): Record<string, (ours: Fields, theirs: Fields) => Fields> {
  const [ourCareer, theirCareer] = [careerIn(held), careerIn(restored)]
  const theirsStands = (theirCareer?.xp ?? 0) > (ourCareer?.xp ?? 0)
  return {
    [SETTINGS.key]: (_, theirs) => theirs,
    // This device's own measurements are the true ones for it.
    [LATENCIES.key]: (ours, theirs) => ({ ...theirs, ...ours }),
    [PROGRESS.key]: (ours, theirs) =>
      Object.fromEntries(
        Object.entries(progressOf(theirs)).flatMap(([floor, best]) =>
          best ? [[floor, betterOf(progressOf(ours)[Number(floor)], best)]] : [],
        ),
      ),
    [CAREER.key]: () => (ourCareer ? mergeCareers(ourCareer, theirCareer!) : theirCareer!),
    // Other devices' ladders know a career by this id.
    [IDENTITY.key]: (ours, theirs) => (theirsStands ? theirs : { ...theirs, ...ours }),
  }
}

function merge(held: Stored, restored: Stored): { merged: Stored; skipped: string[] } {
  const [merged, skipped, changes] = [{ ...held }, [] as string[], changesFrom(held, restored)]
  for (const format of FORMATS.filter(({ key }) => restored[key] !== undefined)) {
    const { key, version } = format
    const theirs = format === CAREER ? careerIn(restored) : fieldsIn(restored, format)
    if (!theirs || isNewer(version, held[key])) skipped.push(key)
    else merged[key] = amended(format, held[key], (ours) => changes[key]!(ours, theirs))
  }
  return { merged, skipped }
}

export async function previewRestore(backup: Backup): Promise<Preview> {
  const [held, { cards }] = await Promise.all([readStored(), listReplays(null)])
  const { merged, skipped } = merge(held, backup.records)
  const changed = (format: Format, keys?: string[]): number => {
    const [before, after] = [held, merged].map((stored) => fieldsIn(stored, format) ?? {}) as [Fields, Fields]
    return (keys ?? Object.keys(after)).filter(
      (key) => JSON.stringify(before[key]) !== JSON.stringify(after[key]),
    ).length
  }
  const floorsIn = (stored: Stored): number =>
    Object.values(progressOf(fieldsIn(stored, PROGRESS) ?? {})).filter(Boolean).length
  const lengths = new Map(cards.map(({ summary }) => [summary.id, summary.ticks]))
  return {
    madeAt: backup.madeAt,
    career: [careerIn(held), careerIn(merged)],
    floors: [floorsIn(held), floorsIn(merged)],
    settings: changed(SETTINGS),
    calibrations: changed(LATENCIES, ['speaker', 'headphones']),
    replays: backup.replays.filter(
      ({ replay: { summary } }) => summary.ticks > (lengths.get(summary.id) ?? -1),
    ).length,
    skipped,
  }
}

/** In one transaction, replaces the records and sets the old ones aside. A change that changes nothing sets nothing aside. */
function exchange(replace: (held: Stored, aside: Stored | undefined) => Stored): Promise<void> {
  return records((store) =>
    store('readwrite', async (objects) => {
      const [aside, ...values] = await Promise.all(
        [SET_ASIDE, ...KEYS].map((key) => promisifyRequest<unknown>(objects.get(key))),
      )
      const held = named(values)
      const next = replace(held, aside === undefined ? undefined : fieldsOf({ version: 1 }, aside))
      if (JSON.stringify(next) === JSON.stringify(held)) return
      objects.put({ version: 1, fields: held }, SET_ASIDE)
      for (const key of KEYS)
        void (next[key] === undefined ? objects.delete(key) : objects.put(next[key], key))
      await promisifyRequest(objects.transaction)
    }),
  )
}

/** A restored replay counts as imported, so that it does not expire on arrival. */
export async function restore(backup: Backup): Promise<void> {
  await exchange((held) => merge(held, backup.records).merged)
  for (const { replay, keeping } of backup.replays) await saveReplay(replay, { ...keeping, imported: true })
}

export async function canUndoRestore(): Promise<boolean> {
  return (await records((store) => getMany<unknown>([SET_ASIDE], store)))[0] !== undefined
}

/** Swaps the records with those that were set aside, so undoing can itself be undone. Replays stay. */
export function undoRestore(): Promise<void> {
  let swapped: Stored | undefined
  return exchange((held, aside) => (swapped ??= aside ?? held))
}
