/** Which screen shows and which mode plays behind it: the one place that the player's intentions change either. */

import type { MatchConfig } from '../sim/config'
import { tallyOf } from '../replay/tally'
import { DEFAULT_SETTINGS, type Settings } from '../storage/settings'
import type { Fight, Screen, UiState } from '../ui/model'
import { chosenLineUp, freshSeed } from './line-up'
import { FaceOff } from './modes/face-off'
import type { InputSource, Mode } from './modes/mode'
import { Solo } from './modes/solo'
import { Sparring } from './modes/sparring'

const NOTICE_MS = 7000

export class Flow {
  state: UiState
  mode: Mode | null = null
  readonly input: InputSource
  /** While set, it sees Back first, and returns true if it has dealt with it. */
  interceptBack: (() => boolean) | null = null
  /** The screens that Back returns through, ending with the one on show. */
  private trail: Screen[] = ['loading']
  private readonly onChange: (state: UiState) => void

  constructor(device: UiState['device'], input: InputSource, onChange: (state: UiState) => void) {
    this.input = input
    this.onChange = onChange
    this.state = {
      screen: 'loading',
      settings: DEFAULT_SETTINGS,
      device,
      pads: 0,
      couch: null,
      backend: null,
      install: 'none',
      offlineReady: false,
      outcome: null,
      notices: [],
      failure: null,
    }
  }

  /** The match being played, if there is one. */
  get fight(): Fight | null {
    return this.mode?.fight ?? null
  }

  get paused(): boolean {
    return this.trail.includes('pause')
  }

  update(changes: Partial<UiState>): void {
    this.state = { ...this.state, ...changes }
    this.onChange(this.state)
  }

  notify(notice: string): void {
    if (this.state.notices.includes(notice)) return
    this.update({ notices: [...this.state.notices, notice] })
    setTimeout(
      () => this.update({ notices: this.state.notices.filter((shown) => shown !== notice) }),
      NOTICE_MS,
    )
  }

  change(changes: Partial<Settings>): void {
    this.update({ settings: { ...this.state.settings, ...changes } })
    if (this.state.screen === 'select' && (changes.fighter ?? changes.rival))
      this.mode = new FaceOff(this.pair(), [changes.fighter ? 0 : 1])
  }

  open(screen: Screen): void {
    if (screen === 'select') this.leave('select')
    else if (screen !== 'pause' || this.state.screen === 'fight') this.show([...this.trail, screen])
  }

  back(): void {
    const { screen } = this.state
    if (this.interceptBack?.()) return
    if (screen === 'fight') this.open('pause')
    else if (screen === 'select') this.leave('title')
    else if (screen === 'result') this.leave('select')
    else if (this.trail.length > 1) this.show(this.trail.slice(0, -1))
  }

  leave(screen: 'title' | 'select'): void {
    this.mode = screen === 'title' ? this.sparring() : new FaceOff(this.pair(), [0, 1])
    this.show([screen])
  }

  start(config: MatchConfig = chosenLineUp(this.state.settings)): void {
    this.mode = new Solo(config, this.input)
    this.show(['fight'])
  }

  rematch(): void {
    if (this.mode instanceof Solo) this.start({ ...this.mode.recording.config, seed: freshSeed() })
  }

  finish(): void {
    const fight = this.fight!
    const { events } = this.mode!.recording!
    const tallies = fight.view.fighters.map(({ seat }) => tallyOf(events, seat))
    this.update({ outcome: { ...fight, events, tallies } })
    this.show(['result'])
  }

  sparring(): Mode {
    return new Sparring(this.pair(), freshSeed())
  }

  show(trail: Screen[]): void {
    this.trail = trail
    this.update({ screen: trail.at(-1)! })
  }

  private pair(): string[] {
    return chosenLineUp({ ...this.state.settings, opponents: 1 }).seats.map(({ fighter }) => fighter)
  }
}
