/** The game's sound effects, and the life of the audio context that they play on. */

import type { MatchEvent } from '../sim/events'
import { cuesFor } from './cues'
import { PATCHES, type PatchName } from './patches'
import { type Synth, createSynth } from './synth'

export interface SoundSettings {
  /** From 0 to 1. */
  volume: number
  /** Whether the iPhone's silent switch mutes the game. */
  obeySilentSwitch: boolean
}

export interface Sound {
  /** Call on every user gesture: browsers start or revive audio only inside one. */
  unlock(): void
  configure(settings: SoundSettings): void
  /** `pan` runs from −1, left, to 1. */
  play(event: MatchEvent, pan: number): void
  /** The tick of a menu. */
  click(): void
}

interface Output {
  context: AudioContext
  synth: Synth
  /** The audio clock's last new reading in seconds, and the page's time in milliseconds when it was taken. */
  clock: number
  clockSeenAt: number
}

/** Longer than a Bluetooth speaker takes to wake. */
const STALL_MS = 1000

function openOutput(): Output {
  const context = new AudioContext({ latencyHint: 'interactive' })
  return { context, synth: createSynth(context), clock: 0, clockSeenAt: performance.now() }
}

/** After a phone call, iOS may leave a context that will not resume, or says it is running when it is not. */
function hasStalled(output: Output): boolean {
  if (output.context.currentTime !== output.clock) {
    output.clock = output.context.currentTime
    output.clockSeenAt = performance.now()
  }
  return performance.now() - output.clockSeenAt > STALL_MS
}

/** Only Safari has audio sessions. An ambient one obeys the silent switch, and a playback one does not. */
function chooseSession(obeySilentSwitch: boolean): void {
  const { audioSession } = navigator as { audioSession?: { type: string } }
  if (audioSession) audioSession.type = obeySilentSwitch ? 'ambient' : 'playback'
}

/** A context that refuses to resume or close leaves the game silent until a later gesture replaces it. */
function staySilent(): void {}

export function createSound(): Sound {
  let output: Output | null = null
  let volume = 1

  function playPatch(name: PatchName, pan: number): void {
    // Sounds queued on a stopped clock would all burst out together when it starts.
    if (output?.context.state === 'running' && volume > 0) output.synth.play(PATCHES[name], pan)
  }

  return {
    unlock() {
      if (typeof AudioContext === 'undefined') return
      if (!output || hasStalled(output)) {
        output?.context.close().catch(staySilent)
        output = openOutput()
        output.synth.setVolume(volume)
      }
      // Never awaited: on iOS this promise may never settle.
      if (output.context.state !== 'running') output.context.resume().catch(staySilent)
    },
    configure(settings) {
      volume = settings.volume
      output?.synth.setVolume(volume)
      chooseSession(settings.obeySilentSwitch)
    },
    play(event, pan) {
      for (const name of cuesFor(event)) playPatch(name, pan)
    },
    click() {
      playPatch('click', 0)
    },
  }
}
