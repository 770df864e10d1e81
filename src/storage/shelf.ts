import { delMany, get, promisifyRequest, update } from 'idb-keyval'
import * as v from 'valibot'
import { type Replay, SummarySchema } from '../replay/replay'
import { openDatabase } from './database'
import { fieldsOf, isNewer } from './records'

/** Stored replays. Each is two records: a small card under `card:ID` to list it by, and its body under `body:ID`. */

const FORMAT = { version: 1 }
const KEEP_DAYS = 7
const KEEP_NEWEST = 20
const DAY_MS = 86_400_000

/** Nothing waits on this to play, and a restore writes a great deal, so it is given longer than the records are. */
const shelf = openDatabase('kowloon-knockout-replays', 'replays', 10_000)
const cardKeys = (): IDBKeyRange => IDBKeyRange.bound('card:', 'card;')
const keysOf = (id: string): [card: string, body: string] => [`card:${id}`, `body:${id}`]

const CardSchema = v.object({ summary: SummarySchema, pinned: v.boolean(), imported: v.boolean() })
const StoredCardSchema = v.object({ version: v.literal(FORMAT.version), fields: CardSchema })
const BodySchema = v.object({ script: v.instance(Uint8Array), track: v.instance(Uint8Array) })

export type Card = v.InferOutput<typeof CardSchema>
export type Keeping = Omit<Card, 'summary'>

export interface Catalogue {
  /** Newest first. */
  cards: Card[]
  /** How many could not be listed. They are left as they are. */
  damaged: number
  newer: number
}

function catalogueOf(stored: readonly unknown[]): Catalogue {
  const cards = stored.filter((card) => v.is(StoredCardSchema, card)).map(({ fields }) => fields)
  const newer = stored.filter((card) => isNewer(FORMAT.version, card)).length
  return {
    cards: cards.sort((a, b) => b.summary.playedAt - a.summary.playedAt),
    newer,
    damaged: stored.length - cards.length - newer,
  }
}

/** When the card at this place in the catalogue goes, or null if it stays. */
export function expiryOf({ summary, pinned, imported }: Card, place: number): number | null {
  return pinned || imported || place < KEEP_NEWEST ? null : summary.playedAt + KEEP_DAYS * DAY_MS
}

/** Reads no body. Given the time, it first clears away what has expired, in the same transaction as it reads the pins. */
export function listReplays(expireAt: number | null): Promise<Catalogue> {
  return shelf((store) =>
    store(expireAt === null ? 'readonly' : 'readwrite', async (objects) => {
      const catalogue = catalogueOf(await promisifyRequest(objects.getAll(cardKeys())))
      const gone = new Set(
        catalogue.cards.filter((card, place) => (expiryOf(card, place) ?? Infinity) < (expireAt ?? 0)),
      )
      for (const { summary } of gone) for (const key of keysOf(summary.id)) objects.delete(key)
      await promisifyRequest(objects.transaction)
      return { ...catalogue, cards: catalogue.cards.filter((card) => !gone.has(card)) }
    }),
  )
}

export async function loadReplay({ summary }: Pick<Card, 'summary'>): Promise<Replay> {
  const body = fieldsOf(FORMAT, await shelf((store) => get<unknown>(keysOf(summary.id)[1], store)))
  if (!v.is(BodySchema, body)) throw new Error('the stored copy is damaged')
  return { summary, script: body.script, track: body.track }
}

/** A replay replaces only a shorter recording of the same match, and never loses its pin. */
export function saveReplay({ summary, script, track }: Replay, keeping: Keeping): Promise<void> {
  const [cardKey, bodyKey] = keysOf(summary.id)
  return shelf((store) =>
    store('readwrite', async (objects) => {
      const stored: unknown = await promisifyRequest(objects.get(cardKey))
      const held = stored === undefined ? null : v.safeParse(CardSchema, fieldsOf(FORMAT, stored))
      if (held && !held.success) throw new Error('a damaged copy of it is in the way')
      const was = held?.output ?? { summary, ...keeping }
      const longer = !held || summary.ticks > was.summary.ticks
      const card = {
        summary: longer ? summary : was.summary,
        pinned: was.pinned || keeping.pinned,
        imported: was.imported || keeping.imported,
      }
      // The body goes first: if there is no room for it, no card points at nothing.
      if (longer) objects.put({ ...FORMAT, fields: { script, track } }, bodyKey)
      objects.put({ ...FORMAT, fields: card }, cardKey)
      await promisifyRequest(objects.transaction)
    }),
  )
}

export function pinReplay(id: string, pinned: boolean): Promise<void> {
  const pin = (stored: unknown): unknown => {
    if (!v.is(StoredCardSchema, stored)) throw new Error('it is no longer stored')
    return { ...stored, fields: { ...stored.fields, pinned } }
  }
  return shelf((store) => update(keysOf(id)[0], pin, store))
}

export function deleteReplay(id: string): Promise<void> {
  return shelf((store) => delMany(keysOf(id), store))
}
