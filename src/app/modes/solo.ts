import type { Shot } from '../../render/camera/shots'
import { type Recording, record, startRecording } from '../../replay/recording'
import type { MatchConfig } from '../../sim/config'
import type { MatchEvent } from '../../sim/events'
import { type FighterView, type MatchView, viewMatch } from '../../sim/view'
import type { Mode } from './mode'

/** The local player's packed input for the tick that ends at `until`. */
export type InputSource = (until: number, fighter: FighterView) => number

/** A match on this device alone. The player has the first seat that no CPU holds. */
export class Solo implements Mode {
  readonly recording: Recording
  readonly players: readonly number[]
  view: MatchView
  private readonly input: InputSource
  /** Ticks since the match ended. The winner dances on, but the record is closed. */
  private encore = 0

  constructor(config: MatchConfig, input: InputSource) {
    this.recording = startRecording(config)
    this.players = config.seats.flatMap(({ cpu }, seat) => (cpu ? [] : seat)).slice(0, 1)
    this.input = input
    this.view = viewMatch(this.recording.match)
  }

  get shot(): Shot {
    return this.view.winner === null ? 'fight' : 'winner'
  }

  get star(): number {
    const { fighters, winner } = this.view
    return fighters.find(({ team, hp }) => team === winner && hp > 0)?.seat ?? this.players[0] ?? 0
  }

  tick(until: number): readonly MatchEvent[] {
    const { match } = this.recording
    if (match.phase === 'matchOver') {
      this.view = { ...this.view, tick: match.tick + ++this.encore }
      return []
    }
    const inputs = this.view.fighters.map((fighter) =>
      this.players.includes(fighter.seat) ? this.input(until, fighter) : 0,
    )
    const events = record(this.recording, inputs)
    this.view = viewMatch(match)
    return events
  }
}
