/** The whole contract of the screens: state goes in, and intentions come out. */

import type { Settings } from '../storage/settings'
import type { MatchView } from '../sim/view'

export type Screen =
  'loading' | 'title' | 'select' | 'settings' | 'controls' | 'install' | 'fight' | 'pause' | 'result'

/** What the player last used, which decides whether touch zones or key hints show. */
export type Device = 'touch' | 'keyboard' | 'gamepad'

/** `prompt`: the browser installs on request. `manual`: iOS, where the player needs instructions. */
export type Install = 'prompt' | 'manual' | 'none'

/** One seat's figures for a whole match. */
export interface Tally {
  thrown: number
  landed: number
  damage: number
  counters: number
  parries: number
  longestChain: number
}

export interface Outcome {
  match: MatchView
  /** Whether the last round ended on the clock. */
  timeOut: boolean
  /** By seat. */
  tallies: readonly Tally[]
}

export interface UiState {
  screen: Screen
  settings: Settings
  device: Device
  install: Install
  offlineReady: boolean
  /** The seats that people at this device play. */
  localSeats: readonly number[]
  outcome: Outcome | null
  /** Short messages that show over any screen until the app removes them. */
  notices: readonly string[]
  /** Why the game cannot run at all. It replaces every screen. */
  failure: string | null
}

export interface Intentions {
  open(screen: 'select' | 'settings' | 'controls' | 'pause'): void
  /** Goes back one screen; from the pause menu, to the fight. */
  back(): void
  /** Starts a match from the settings' fighter, opponents, level and rounds. */
  fight(): void
  /** Starts the current match's line-up again. */
  rematch(): void
  /** Leaves the match for the given menu. */
  leave(screen: 'title' | 'select'): void
  change(settings: Partial<Settings>): void
  /** Asks the browser to install, or opens the instructions. */
  install(): void
}

/** A press of an arrow key, d-pad or confirm button in a menu. */
export type MenuMove = 'up' | 'down' | 'left' | 'right' | 'confirm'
