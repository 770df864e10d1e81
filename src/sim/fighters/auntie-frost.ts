import type { Profile } from './profile'

export const AUNTIE_FROST: Profile = {
  id: 'auntie_frost',
  name: 'Auntie Frost',
  hanzi: '冰姨',
  style: 'Brawler',
  story: 'Splits ice blocks at the fish market. Does not haggle.',
  health: 127,
  stamina: 100,
  power: 1,
  defence: 1,
  footwork: 0.92,
  combo: { name: 'Cold Snap', punches: ['cross', 'jab', 'hook'], damageScale: 1.6, stamina: 20, meter: 15 },
  special: {
    name: 'Cold Storage',
    type: 'ice-wall',
    cost: 50,
    cooldown: 360,
    duration: 180,
    tooltip: 'A wall of ice bursts up. It chills, and stops bodies and throws.',
  },
  temperament: { aggression: 1, slipperiness: 0.1, favourite: 'hook' },
}
