import { isCpu } from '../../career/cpus'
import type { Recording } from '../../replay/recording'
import { packReplay, type Replay, TUNED_RULES } from '../../replay/replay'
import { tallyOf } from '../../replay/tally'
import { RULES_ID } from '../../sim/rules-id'
import { saveResult } from '../../storage/career'
import { saveReplay } from '../../storage/shelf'
import type { Flow } from '../flow'
import { freshSeed } from '../line-up'
import type { Mode } from '../modes/mode'

/** Puts matches away: the replay on the shelf, and the result in the career. */
export class Registrar {
  /** The match most lately put away. It can be watched even if it could not be stored. */
  latest: Promise<Replay> | null = null
  private readonly flow: Flow
  private readonly ids = new WeakMap<Recording, string>()

  constructor(flow: Flow) {
    this.flow = flow
  }

  keep(mode: Mode): void {
    const { flow } = this
    const [recording, { kind, entrants, tuned }, { players }] = [mode.recording!, mode.papers!, mode]
    const id = this.ids.get(recording) ?? `${Date.now().toString(36)}-${freshSeed().toString(36)}`
    this.ids.set(recording, id)
    const outfits =
      mode.outfits ?? entrants.map((_, seat) => (seat === players[0] ? flow.state.settings.outfit : null))
    this.latest = packReplay(recording, {
      ...{
        id,
        kind,
        rules: tuned ? TUNED_RULES : RULES_ID,
        playedAt: Date.now(),
        players: [...players],
        outfits: [...outfits],
      },
      names: entrants.map(({ id, name }) => (id !== null && isCpu(id) ? '' : name)),
    })
    this.latest
      .then((replay) => saveReplay(replay, { pinned: false, imported: false }))
      .catch(flow.explain('The replay was not saved'))
    if (recording.match.phase === 'matchOver' && !tuned && players.length > 0)
      this.count(mode, id).catch(flow.explain('This result was not added to your career'))
  }

  private async count(mode: Mode, replayId: string): Promise<void> {
    const { flow } = this
    const [{ match, events }, { entrants, stakes, resultId = replayId }, seat] = [
      mode.recording!,
      mode.papers!,
      mode.players[0]!,
    ]
    const earnings = await saveResult({
      id: resultId,
      seat,
      entrants,
      stakes,
      winner: match.winner,
      deeds: tallyOf(events, seat),
    })
    if (earnings) flow.update({ rating: earnings.rating, ...(flow.mode === mode && { earnings }) })
  }
}
