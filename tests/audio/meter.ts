/** Runs in a browser: renders patches offline and measures them. */

import { PATCHES, type PatchName } from '../../src/audio/patches'
import { createSynth } from '../../src/audio/synth'

export const NAMES = Object.keys(PATCHES)

const RATE = 44_100
const SECONDS = 4

export async function measure(names: PatchName[], pan = 0, volume = 1) {
  const context = new OfflineAudioContext(2, SECONDS * RATE, RATE)
  const synth = createSynth(context)
  synth.setVolume(volume)
  // The limiter starts closed, and takes a moment to open.
  for (const name of names) synth.play(PATCHES[name], pan, 0.5)
  const buffer = await context.startRendering()
  const peakOf = (samples: Float32Array) =>
    samples.reduce((peak, sample) => Math.max(peak, Math.abs(sample)), 0)
  const [left, right] = [buffer.getChannelData(0), buffer.getChannelData(1)]
  return {
    left: peakOf(left),
    right: peakOf(right),
    energy: left.reduce((sum, sample) => sum + sample * sample, 0),
    tail: peakOf(left.subarray(-RATE / 10)),
  }
}
