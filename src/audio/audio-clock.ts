/**
 * The audio clock, smoothed, as milliseconds that can be read at any moment of the page's clock.
 *
 * A context's own time moves in steps of up to 43 ms, so each reading is late by some part of a step and the latest
 * ones are the true ones. `getOutputTimestamp` is not used: some browsers scale it wrongly, and all that it would add
 * is the latency, which calibration measures. While there is no sound, the clock runs on at the page's own rate.
 */

/** Readings kept, and readings that must agree before the clock is trusted or moved. */
const KEPT = 96
const QUORUM = 6
const STRAYS = 2
/** A context whose time has stood still for this long has stopped, whatever it says. */
const FROZEN_MS = 300
/** A context that is this far from where it was expected has been interrupted, and is met afresh. */
const LOST_MS = 500
/** The most that the clock runs fast or slow while it closes a gap. */
const SLEW = 0.04

export class AudioClock {
  /** Goes up each time that it locks on to a context. What was scheduled before then is out of step. */
  epoch = 0
  /** Whether a context is running and followed. */
  locked = false
  /** The context's time less the page's: recent readings, and the smoothed value. */
  private readings: number[] = []
  private lead = 0
  /** This clock's time less the page's. */
  private drift = 0
  /** Readings in a row that have shown no movement. One alone may only be stale, after a slow frame. */
  private stills = 0
  private last = { pageMs: 0, audioMs: -1, movedAt: -Infinity }

  timeAt(pageMs: number): number {
    return pageMs + this.drift
  }

  /** The context's own time, in seconds, at a time of this clock. It has a meaning only while `locked`. */
  toContext(ms: number): number {
    return (ms - this.drift + this.lead) / 1000
  }

  /** `contextSeconds` is null while no context is running. */
  sample(pageMs: number, contextSeconds: number | null): void {
    const { last } = this
    const audioMs = contextSeconds === null ? last.audioMs : contextSeconds * 1000
    const moved = audioMs !== last.audioMs
    this.last = { pageMs, audioMs, movedAt: moved ? pageMs : last.movedAt }
    this.stills = moved ? 0 : this.stills + 1
    const frozen = this.stills >= QUORUM && pageMs - this.last.movedAt > FROZEN_MS
    if (contextSeconds === null || frozen) return this.unlock()
    if (!moved) return

    if (this.readings.push(audioMs - pageMs) > KEPT) this.readings.shift()
    if (this.readings.length < QUORUM) return
    const lead = Float64Array.from(this.readings)
      .sort()
      .at(-1 - STRAYS)!
    if (!this.locked) {
      this.locked = true
      this.epoch++
      this.lead = lead
    } else if (this.readings.slice(-QUORUM).every((reading) => Math.abs(reading - this.lead) > LOST_MS))
      this.unlock()
    else {
      const most = SLEW * (pageMs - last.movedAt)
      const shift = Math.max(-most, Math.min(most, lead - this.lead))
      this.lead += shift
      this.drift += shift
    }
  }

  private unlock(): void {
    this.locked = false
    this.readings = []
  }
}
