import type { Phase } from '../../sim/state'
import { type Note, note, STEPS_PER_BEAT } from './instruments'

/** The fight's music: a kick on every beat, and layers of bass, drums and a pentatonic lead over it. */

export const LAYERS = 5
const BPM = { first: 100, last: 140 }
const BAR = 4 * STEPS_PER_BEAT

/** `progress` is the share of the round's clock that has run. */
export function battleTempo(progress: number): number {
  return BPM.first + (BPM.last - BPM.first) * Math.min(1, Math.max(0, progress))
}

/** C minor pentatonic, in semitones. A digit in a line is a place in it, and a dot is a rest. */
const SCALE = [-5, -2, 0, 3, 5, 7, 10, 12, 15]

interface Tune {
  /** The root of each bar, in semitones from C. */
  roots: readonly number[]
  /** One bar of sixteenths: `x` is the root, and `o` its octave. */
  bass: string
  /** Eight bars of eighths: a call, and its answer. */
  lead: string
}

// prettier-ignore
const TUNES: Record<string, Tune> = {
  courtyard: { roots: [0, 0, -4, -2], bass: 'x..x..o.x...x.o.', lead: '5..32.3. 4.5.3... 2..12.3. 1.0.1... 5..32.3. 4.5.7.6. 5.4.3.4. 2.......' },
  market:    { roots: [0, 3, 5, -2],  bass: 'x.ox..x.x.o..xo.', lead: '2.35.32. 3.56.53. 4.4.5.7. 6.5.4... 2.35.32. 3.56.76. 7.5.4.3. 1.2.2...' },
  tenements: { roots: [0, -2, -4, -5], bass: 'x.x.o.x.x.x.o.xo', lead: '7...5.6. 4...3.4. 3.2.3.5. 0...1.0. 7...5.6. 8.7.6.4. 5.3.2.3. 1.0.2...' },
  plant:     { roots: [0, 0, 1, 0],   bass: 'xx.xx.o.xx.xx.ox', lead: '2.2.3.2. 5..43.2. 4.4.3.4. 2..10... 2.2.3.2. 7..65.4. 6.4.3.4. 2.2.2...' },
  rooftop:   { roots: [0, -4, 3, -2], bass: 'x.xox.xox.xox.ox', lead: '7..57.8. 7.5.3.4. 5..35.6. 4.3.1... 7..57.8. 8.7.5.7. 6.5.3.5. 4.6.7...' },
}

function rhythm(step: number, { roots, bass }: Tune): Note[] {
  const [place, bar] = [step % BAR, Math.floor(step / BAR)]
  const root = roots[bar % roots.length]!
  const fill = bar % 8 === 7 && place > 12
  return [
    bass[place] !== '.' && note('bass', root + (bass[place] === 'o' ? 12 : 0)),
    place % 4 === 2 && note('hat', 0, 1),
    (place % 8 === 4 || fill) && note('snare', 0, 1),
    place % 4 === 3 && note('hat', 3, 4),
    place === 0 && bar % 8 === 0 && note('gong', 0, 2),
    place % 2 === 1 && note('zither', root + [12, 19, 24, 19][((place - 1) / 2) % 4]!, 4),
    ...[0, 7, 12].map((interval) => [0, 6].includes(place) && note('stab', root + interval, 2)),
  ].filter((played) => played !== false)
}

/** Between rounds only the kick keeps time, with a block to count the next one in. */
export function battleNotes(step: number, arena: string, phase: Phase): Note[] {
  const tune = TUNES[arena]!
  const notes = step % STEPS_PER_BEAT === 0 ? [note('kick')] : []
  if (phase === 'countdown' && notes.length > 0) notes.push(note('block', step % BAR === 0 ? 7 : 0))
  if (phase === 'roundOver' && step % BAR === 0) notes.push(note('pad', 0), note('pad', 7), note('pad', 15))
  if (phase !== 'fight') return notes
  const melody = tune.lead.replaceAll(' ', '')
  const pitch = SCALE[Number(melody[(step / 2) % melody.length])]
  return [...notes, ...rhythm(step, tune), ...(pitch === undefined ? [] : [note('lead', pitch, 3)])]
}
