/** A match as its config and inputs, kept in memory, with snapshots that make any tick cheap to reach. */

import { cloneMatch } from '../sim/clone'
import type { MatchConfig } from '../sim/config'
import type { MatchEvent } from '../sim/events'
import { createMatch, step } from '../sim/match'
import type { Match } from '../sim/state'
import type { Tuning } from '../sim/tuning'

/** A seek simulates at most this many ticks, which takes well under a millisecond. */
const SNAPSHOT_INTERVAL = 120

export interface Recording {
  readonly config: MatchConfig
  /** The match after the last recorded tick. */
  match: Match
  /** `inputs[n]` holds each seat's input for the step from tick n to tick n + 1. */
  readonly inputs: (readonly number[])[]
  events: MatchEvent[]
  /** In order of tick. */
  snapshots: Match[]
}

export function startRecording(config: MatchConfig, tuning?: Tuning): Recording {
  const match = createMatch(config, tuning)
  return { config, match, inputs: [], events: [], snapshots: [cloneMatch(match)] }
}

/** Steps the recording's match and keeps what it takes to do so again. */
export function record(recording: Recording, inputs: readonly number[]): readonly MatchEvent[] {
  const events = step(recording.match, inputs)
  recording.inputs.push([...inputs])
  recording.events.push(...events)
  if (recording.match.tick % SNAPSHOT_INTERVAL === 0) recording.snapshots.push(cloneMatch(recording.match))
  return events
}

/** Goes on from another device's copy of the match. What was recorded beyond that tick is forgotten. */
export function resume(recording: Recording, match: Match): void {
  recording.match = cloneMatch(match)
  recording.inputs.length = match.tick
  recording.events = recording.events.filter(({ tick }) => tick <= match.tick)
  recording.snapshots = [...recording.snapshots.filter(({ tick }) => tick < match.tick), cloneMatch(match)]
}

/** A fresh copy of the match as it was at `tick`, or at the nearer end of the recording. */
export function seek(recording: Recording, tick: number): Match {
  const wanted = Math.max(0, Math.min(recording.inputs.length, Math.floor(tick)))
  const match = cloneMatch(recording.snapshots.findLast((snapshot) => snapshot.tick <= wanted)!)
  while (match.tick < wanted && recording.inputs[match.tick]) playOn(recording, match)
  return match
}

/** Steps a match from `seek` by the recorded inputs. At the end of the recording it stays where it is. */
export function playOn(recording: Recording, match: Match): readonly MatchEvent[] {
  const inputs = recording.inputs[match.tick]
  return inputs ? step(match, inputs) : []
}
