/** Hands each step of the music over once, well before it is due. Times are milliseconds on the audio clock. */

/** Neither timers nor frames run during a slow frame, so this must outlast one with room to spare. */
const LOOK_AHEAD_MS = 500

export class Scheduler {
  private step: number
  private due: number
  private readonly play: (step: number, at: number) => number

  /** `play` returns how long its step lasts. */
  constructor(step: number, due: number, play: (step: number, at: number) => number) {
    this.step = step
    this.due = due
    this.play = play
  }

  /** Call from a timer and from every frame. */
  pump(now: number): void {
    while (this.due < now + LOOK_AHEAD_MS) this.due += this.play(this.step++, this.due)
  }
}
