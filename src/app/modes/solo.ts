import type { Shot } from '../../render/camera/shots'
import { record, type Recording, startRecording } from '../../replay/recording'
import type { MatchConfig } from '../../sim/config'
import type { MatchEvent } from '../../sim/events'
import type { Tuning } from '../../sim/tuning'
import { type MatchView, viewMatch } from '../../sim/view'
import type { Fight } from '../../ui/model'
import { shotOf, starOf } from './limelight'
import type { InputSource, Mode } from './mode'

/** A match on this device alone. Its players have the seats that no CPU holds. */
export class Solo implements Mode {
  readonly recording: Recording
  readonly players: readonly number[]
  view: MatchView
  /** Whether any of it was played under a changed tuning. Such a match earns nothing. */
  tuned = false
  private readonly input: InputSource

  constructor(config: MatchConfig, input: InputSource, tuning?: Tuning) {
    this.recording = startRecording(config, tuning)
    this.players = config.seats.flatMap(({ cpu }, seat) => (cpu ? [] : seat))
    this.input = input
    this.view = viewMatch(this.recording.match)
  }

  get shot(): Shot {
    return shotOf(this.view)
  }

  get star(): number {
    return starOf(this.view, this.players)
  }

  get fight(): Fight {
    return { view: this.view, events: this.recording.events, players: this.players, tuned: this.tuned }
  }

  /** The same line-up, from the start. */
  again(seed: number): Solo {
    return new Solo({ ...this.recording.config, seed }, this.input, this.recording.match.tuning)
  }

  tick(until: number): readonly MatchEvent[] {
    const { match } = this.recording
    if (match.phase === 'matchOver') {
      // The winner dances on, but the record is closed.
      this.view = { ...this.view, tick: this.view.tick + 1 }
      return []
    }
    const inputs = this.view.fighters.map((fighter) =>
      this.players.includes(fighter.seat)
        ? this.input(this.players.indexOf(fighter.seat), until, fighter)
        : 0,
    )
    const events = record(this.recording, inputs)
    this.view = viewMatch(match)
    return events
  }
}
