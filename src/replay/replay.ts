import * as v from 'valibot'
import type { MatchConfig } from '../sim/config'
import { hashMatch } from '../sim/hash'
import { RULES_ID } from '../sim/rules-id'
import { TICKS_PER_SECOND } from '../sim/tuning'
import { viewMatch } from '../sim/view'
import { fromColumn, toColumn } from './columns'
import { record, type Recording, resume, startRecording } from './recording'
import { damaged, Refusal } from './refusal'
import { loadMatch, saveMatch } from './saved-match'
import { packTrack, type Track, unpackTrack } from './track'
import { unzip, zip } from './zip'

/** A match as it is kept: a summary to list it by, a script to play it again exactly, and a track for when the rules have moved on. */

const MAX_MINUTES = 30
const MAX_TICKS = MAX_MINUTES * 60 * TICKS_PER_SECOND
/** Stands for the rules of a match whose tuning was changed, which nothing can play again. */
export const TUNED_RULES = 'tuned'

const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0))
const text = v.pipe(v.string(), v.maxLength(64))
const bySeat = <Item>(item: v.GenericSchema<Item>): v.GenericSchema<Item[]> =>
  v.pipe(v.array(item), v.maxLength(4))

export const OutfitSchema = v.object({ colours: count, gloves: count, dance: count })

/** The rules check a config when they play it. One from other rules may name things that these do not have. */
const ConfigSchema = v.object({
  seed: v.number(),
  seats: bySeat(
    v.object({
      fighter: text,
      partner: v.optional(text),
      ...v.entriesFromList(['cpu', 'team', 'handicap'], v.optional(count)),
    }),
  ),
  arena: v.optional(text),
  ...v.entriesFromList(['rounds', 'tower'], v.optional(count)),
  assist: v.optional(v.boolean()),
})

export const SummarySchema = v.object({
  id: text,
  rules: text,
  kind: v.picklist(['solo', 'tower', 'couch', 'simulated']),
  /** Milliseconds since 1970, up to the last that a date can hold. */
  playedAt: v.pipe(count, v.maxValue(8.64e15)),
  config: ConfigSchema,
  arena: text,
  /** Each seat's player, or '' for one with no name, and what it wore. */
  names: bySeat(text),
  outfits: bySeat(v.nullable(OutfitSchema)),
  /** The seats played at the device that recorded it. */
  players: bySeat(v.pipe(count, v.maxValue(3))),
  ticks: count,
  finished: v.boolean(),
  winner: v.nullable(count),
  wins: bySeat(count),
})

export type Summary = v.InferOutput<typeof SummarySchema>
export type Billing = Pick<Summary, 'id' | 'rules' | 'kind' | 'playedAt' | 'names' | 'outfits' | 'players'>

export interface Replay {
  summary: Summary
  script: Uint8Array
  track: Uint8Array
}

const ScriptSchema = v.object({
  /** A column of packed inputs for each seat, from tick 0. */
  inputs: bySeat(v.unknown()),
  mends: v.pipe(v.array(v.object({ tick: count, state: v.string() })), v.maxLength(200)),
  hashes: v.array(v.tuple([count, count])),
})

export function checkLength({ ticks }: Summary): void {
  if (ticks > MAX_TICKS) throw new Refusal(`its match is longer than ${MAX_MINUTES} minutes`)
}

/** It reads the recording at once, so the match may go on while it is compressed. */
export async function packReplay(recording: Recording, billing: Billing): Promise<Replay> {
  const { config, match, inputs, events, snapshots, mends, samples } = recording
  const summary: Summary = {
    ...billing,
    // Through JSON, so that a field that is undefined here is absent, as it is in a file.
    config: v.parse(ConfigSchema, JSON.parse(JSON.stringify(config))),
    arena: match.arena.id,
    ticks: match.tick,
    finished: match.phase === 'matchOver',
    winner: match.winner,
    wins: config.seats.map((_, seat) => match.fighters[seat]!.wins),
  }
  checkLength(summary)
  const checkpoints = [...snapshots.filter((_, place) => place % 5 === 0), match]
  const [script, track] = await Promise.all([
    zip({
      inputs: config.seats.map((_, seat) =>
        toColumn(
          inputs.map((ofTick) => (ofTick[seat] ?? 0) | 0),
          {},
        ),
      ),
      mends: mends.map((mend) => ({ tick: mend.tick, state: saveMatch(mend) })),
      hashes: checkpoints.map((checkpoint) => [checkpoint.tick, hashMatch(checkpoint)]),
    }),
    zip(
      packTrack({ samples: [...samples.filter(({ tick }) => tick < match.tick), viewMatch(match)], events }),
    ),
  ])
  return { summary, script, track }
}

export async function openTrack({ summary, track: bytes }: Replay): Promise<Track> {
  checkLength(summary)
  const track = unpackTrack(await unzip(bytes), summary.ticks + 60)
  const end = track.samples.at(-1)!
  if (end.tick !== summary.ticks || end.winner !== summary.winner)
    throw damaged('its track does not end as it says')
  return track
}

/** Plays the script under today's rules, and refuses unless that reaches every recorded hash and the recorded result. */
export async function resimulate({ summary, script: bytes }: Replay): Promise<Recording> {
  checkLength(summary)
  if (summary.rules !== RULES_ID) throw new Refusal(`it was recorded under other rules (${summary.rules})`)
  const script = await unzip(bytes)
  if (!v.is(ScriptSchema, script)) throw damaged('its script is malformed')
  const columns = script.inputs.map((column) => fromColumn(column, {}))
  if (columns.some((cells) => cells.length !== summary.ticks || !cells.every(Number.isInteger)))
    throw damaged('its inputs are malformed')
  const [mends, hashes] = [
    new Map(script.mends.map(({ tick, state }) => [tick, state])),
    new Map(script.hashes),
  ]
  const [start] = script.hashes[0] ?? [0]
  try {
    const recording = startRecording(summary.config as MatchConfig)
    for (let tick = start; tick <= summary.ticks; tick++) {
      if (tick > start)
        record(
          recording,
          columns.map((cells) => cells[tick - 1] as number),
        )
      const mend = mends.has(tick) && loadMatch(mends.get(tick)!, recording.match)
      if (mend && mend.tick === tick) resume(recording, mend)
      if (hashes.has(tick) && hashes.get(tick) !== hashMatch(recording.match))
        throw new Error(`it leaves its recorded course by tick ${tick}`)
    }
    if (!hashes.has(summary.ticks) || recording.match.winner !== summary.winner)
      throw new Error('it does not end as it says')
    return recording
  } catch (error) {
    throw new Refusal(`it does not re-simulate: ${(error as Error).message}`)
  }
}
