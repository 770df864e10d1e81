import type { Profile } from './profile'

export const NEON_CRANE: Profile = {
  id: 'neon_crane',
  name: 'Neon Crane',
  hanzi: '霓鶴',
  style: 'Out-boxer',
  story: 'Bends glass for the sign shop by day. Never stands where the punch arrives.',
  health: 94,
  stamina: 115,
  power: 1,
  defence: 1,
  footwork: 1.15,
  combo: { name: 'Crane Dance', punches: ['jab', 'cross', 'jab'], damageScale: 2, stamina: 20, meter: 15 },
  temperament: { aggression: 0.95, slipperiness: 0.5, favourite: 'cross' },
}
