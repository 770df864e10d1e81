import type { Profile } from './profile'

export const AUNTIE_FROST: Profile = {
  id: 'auntie_frost',
  name: 'Auntie Frost',
  hanzi: '冰姨',
  style: 'Brawler',
  story: 'Splits ice blocks at the fish market. Does not haggle.',
  health: 106,
  stamina: 100,
  power: 1,
  defence: 1,
  footwork: 0.92,
  combo: { name: 'Cold Snap', punches: ['cross', 'jab', 'hook'], damageScale: 1.6, stamina: 20, meter: 15 },
  temperament: { aggression: 1, slipperiness: 0.1, favourite: 'hook' },
}
