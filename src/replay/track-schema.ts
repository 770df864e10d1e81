import * as v from 'valibot'
import type { Happening } from '../sim/events'
import { EVERYONE } from '../sim/roster'
import { type SpecialType, TECHNIQUES } from '../sim/specials/techniques'
import { FIGHTER_STATES, PHASES, THING_KINDS } from '../sim/state'
import { type Tell, TELLS } from '../sim/tower/enemies'
import { PUNCHES } from '../sim/tuning'
import { VENUES } from '../sim/venues'
import type { MatchView } from '../sim/view'

/**
 * What a track holds, and so what the picture may rely on. A field that is added to the view later needs a default
 * here, and a name that is dropped from the rules needs a stand-in, or old replays would stop playing.
 */

const amount = v.pipe(v.number(), v.minValue(-1e8), v.maxValue(1e8))
const upTo = (most: number): v.GenericSchema<number> =>
  v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(most))
const amounts = <Key extends string>(...keys: Key[]): Record<Key, typeof amount> =>
  v.entriesFromList(keys, amount)

const seat = upTo(3)
const team = upTo(Number.MAX_SAFE_INTEGER)
const fighter = v.picklist(EVERYONE.map(({ id }) => id))
const SPECIALS = Object.keys(TECHNIQUES) as SpecialType[]
const special = v.picklist(SPECIALS)
const move = v.picklist([...PUNCHES, ...SPECIALS])
const tell = v.picklist(Object.keys(TELLS) as Tell[])
const kind = v.picklist(THING_KINDS)

const FighterSchema = v.object({
  ...{ seat, team, fighter, special, target: seat, cpu: upTo(4), wins: upTo(20) },
  ...amounts('x', 'z', 'facingX', 'facingZ', 'hp', 'maxHp', 'handicap', 'stamina', 'maxStamina', 'meter'),
  ...amounts('stateFrame', 'stateTicks', 'punchFrame', 'punchLock', 'chain'),
  ...amounts('specialCooldown', 'burnTicks', 'slowTicks', 'shieldTicks'),
  state: v.picklist(FIGHTER_STATES),
  punch: v.nullable(v.picklist([...PUNCHES, 'windup'])),
  bufferedPunch: v.nullable(v.picklist([...PUNCHES, 'windup', 'special'])),
  /** Stored as 0, and worked out again from the frames. */
  actionProgress: amount,
  tell: v.nullable(tell),
  partner: v.nullable(v.object({ fighter, ...amounts('hp', 'maxHp', 'cooldown') })),
})

const TowerSchema = v.object({
  ...amounts('floor', 'beats', 'gate', 'streak', 'heat', 'rounds', 'left', 'progress'),
  assist: v.boolean(),
  threat: v.nullable(v.object({ seat, tell, beat: amount, marked: v.boolean() })),
  marks: v.object(amounts('perfect', 'good', 'missed', 'damageTaken', 'longestStreak', 'score')),
})

export const ViewSchema: v.GenericSchema<unknown, MatchView> = v.pipe(
  v.object({
    ...amounts('phaseFrame', 'clock'),
    ...{ tick: upTo(1e8), round: upTo(20), rounds: upTo(20), winner: v.nullable(team) },
    phase: v.picklist(PHASES),
    arena: v.picklist(VENUES.map(({ id }) => id)),
    hazard: v.partial(v.object({ ...amounts('trolleyX', 'warning'), bank: upTo(1) })),
    fighters: v.pipe(v.array(FighterSchema), v.minLength(2)),
    things: v.array(v.object({ kind, seat, ...amounts('x', 'z', 'headingX', 'headingZ', 'age', 'life') })),
    beat: v.nullable(v.object(amounts('bpm', 'ticksToNext'))),
    tower: v.nullable(TowerSchema),
  }),
  v.check(({ fighters, beat, tower }) => {
    const seated = fighters.every(({ seat, target }, place) => seat === place && target < fighters.length)
    return seated && !beat === !tower && (tower?.threat?.seat ?? 0) < fighters.length
  }),
)

const happening = <const Types extends readonly string[], Entries extends v.ObjectEntries>(
  types: Types,
  entries: Entries,
): v.ObjectSchema<{ type: v.PicklistSchema<Types, undefined> } & Entries, undefined> =>
  v.object({ type: v.picklist(types), ...entries })

const blow = { seat, target: seat, punch: move }

export const HappeningSchema: v.GenericSchema<unknown, Happening> = v.variant('type', [
  happening(['hit'], {
    ...blow,
    damage: amount,
    kind: v.picklist(['clean', 'counter', 'split', 'glancing']),
  }),
  happening(['punch'], { seat, punch: v.picklist(PUNCHES) }),
  happening(['whiff'], { seat, punch: move }),
  happening(['block'], { ...blow, damage: amount }),
  happening(['parry'], blow),
  happening(['guardBreak', 'drained', 'knockOut'], { seat, target: seat }),
  happening(['dodge', 'tag', 'bottle', 'answer', 'armed', 'arrival'], { seat }),
  happening(['refused'], { seat, lacking: v.picklist(['stamina', 'special']) }),
  happening(['special', 'release'], { seat, special }),
  happening(['hurt'], { seat, damage: amount, cause: v.picklist(['burn', 'ice', 'vent']) }),
  happening(['heal'], { seat, amount }),
  happening(['smash'], { seat, kind, x: amount, z: amount }),
  happening(['warning', 'blast'], { bank: amount }),
  happening(['combo'], { seat, name: v.pipe(v.string(), v.maxLength(40)) }),
  happening(['control'], { seat, cpu: amount }),
  happening(['grade'], { seat, grade: v.picklist(['perfect', 'good', 'miss', 'early']), offMs: amount }),
  happening(['tell'], { seat, tell, marked: v.boolean() }),
  happening(['fury'], { seat, phase: upTo(2) }),
  happening(['roundStart'], { round: amount }),
  happening(['bell'], {}),
  happening(['roundEnd'], {
    round: amount,
    winners: v.pipe(v.array(team), v.nonEmpty()),
    timeOut: v.boolean(),
  }),
  happening(['matchEnd'], { winner: v.nullable(team) }),
])
