import * as v from 'valibot'

const volume = v.pipe(v.number(), v.minValue(0), v.maxValue(1))

/** Each field falls back alone, so one bad value never costs the player the others. */
export const SettingsSchema = v.looseObject({
  /** Roster ids. */
  fighter: v.fallback(v.string(), 'stone_tiger'),
  rival: v.fallback(v.string(), 'neon_crane'),
  /** How many CPUs share the ring, the rival among them. */
  opponents: v.fallback(v.picklist([1, 2, 3]), 1),
  level: v.fallback(v.picklist([1, 2, 3, 4]), 1),
  rounds: v.fallback(v.picklist([1, 2, 3, 4, 5]), 3),
  volume: v.fallback(volume, 0.8),
  /** Removes shake and flashes, as the system's own preference also does. */
  reducedMotion: v.fallback(v.boolean(), false),
  /** Whether the iPhone's silent switch mutes the game. */
  obeySilentSwitch: v.fallback(v.boolean(), false),
})

export type Settings = v.InferOutput<v.ObjectSchema<typeof SettingsSchema.entries, undefined>>

export const DEFAULT_SETTINGS: Settings = v.parse(SettingsSchema, {})
