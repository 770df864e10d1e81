import * as v from 'valibot'
import { type Format, amendRecord, readRecord } from './records'

const FORMAT: Format = { key: 'settings', version: 1 }

export const TIER_NAMES = ['low', 'medium', 'high', 'ultra'] as const

const volume = v.pipe(v.number(), v.minValue(0), v.maxValue(1))

/** Each field falls back alone, so one bad value never costs the player the others. */
const SettingsSchema = v.object({
  /** Roster ids. */
  fighter: v.fallback(v.string(), 'stone_tiger'),
  rival: v.fallback(v.string(), 'neon_crane'),
  /** How many CPUs share the ring, the rival among them. */
  opponents: v.fallback(v.picklist([1, 2, 3]), 1),
  level: v.fallback(v.picklist([1, 2, 3, 4]), 1),
  rounds: v.fallback(v.picklist([1, 2, 3, 4, 5]), 3),
  volume: v.fallback(volume, 0.8),
  graphics: v.fallback(v.picklist(['auto', ...TIER_NAMES]), 'auto'),
  diagnostics: v.fallback(v.boolean(), false),
  /** Removes shake, flashes and cuts, as the system's own preference also does. */
  reducedMotion: v.fallback(v.boolean(), false),
  /** Whether the iPhone's silent switch mutes the game. */
  obeySilentSwitch: v.fallback(v.boolean(), false),
  /** What others see on the couch. */
  name: v.fallback(v.string(), ''),
  /** Lists of addresses, as typed. They are contacted only for a room code. */
  brokers: v.fallback(v.string(), 'wss://broker.emqx.io:8084/mqtt wss://broker.hivemq.com:8884/mqtt'),
  stun: v.fallback(v.string(), 'stun:stun.cloudflare.com:3478'),
  turn: v.fallback(v.string(), ''),
  turnUser: v.fallback(v.string(), ''),
  turnPassword: v.fallback(v.string(), ''),
})

export type Settings = v.InferOutput<typeof SettingsSchema>

export const DEFAULT_SETTINGS: Settings = v.parse(SettingsSchema, {})

export async function loadSettings(): Promise<Settings> {
  return v.parse(SettingsSchema, await readRecord(FORMAT))
}

export function saveSettings(changes: Partial<Settings>): Promise<void> {
  return amendRecord(FORMAT, changes)
}
