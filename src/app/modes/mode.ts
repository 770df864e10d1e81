import type { Shot } from '../../render/camera/shots'
import type { Recording } from '../../replay/recording'
import type { MatchEvent } from '../../sim/events'
import type { MatchView } from '../../sim/view'

/** A source of ticks for the picture: a match, or the scene behind a menu. */
export interface Mode {
  readonly shot: Shot
  /** The seat that the camera favours. */
  readonly star: number
  /** Only a real match has one. */
  readonly recording?: Recording
  /** The seats played at this device. */
  readonly players: readonly number[]
  /** The latest tick. */
  readonly view: MatchView
  /** Plays the tick that ends at `until` on the page's clock. */
  tick(until: number): readonly MatchEvent[]
}
