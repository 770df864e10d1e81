import { record, type Recording, startRecording } from '../../src/replay/recording'
import { packReplay } from '../../src/replay/replay'
import type { MatchConfig } from '../../src/sim/config'
import { RULES_ID } from '../../src/sim/rules-id'
import { randomPlayers } from '../sim/random-matches'

export function playOut(config: MatchConfig, players = randomPlayers(config.seed)): Recording {
  const recording = startRecording(config)
  while (recording.match.phase !== 'matchOver') record(recording, players(recording.match))
  return recording
}

export function pack(recording: Recording, rules = RULES_ID) {
  return packReplay(recording, {
    id: 'test',
    rules,
    kind: 'solo',
    playedAt: 0,
    names: [],
    outfits: [],
    players: [0],
  })
}
