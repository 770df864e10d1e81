import type { Profile } from './profile'

export const THE_LANDLORD: Profile = {
  id: 'the_landlord',
  name: 'The Landlord',
  hanzi: '業主',
  style: 'Boss',
  story: 'Owns every floor of Cheung Yeh Mansions. The rent is due.',
  boss: true,
  health: 144,
  stamina: 110,
  power: 1.12,
  defence: 1,
  footwork: 0.9,
  combo: { name: 'Eviction', punches: ['cross', 'uppercut'], damageScale: 1.3, stamina: 20, meter: 15 },
  special: {
    name: 'Rent Day',
    type: 'stun',
    cost: 50,
    cooldown: 420,
    duration: 36,
    damageScale: 1.3,
    tooltip: 'A stamp that shakes the floor, and stuns everyone near.',
  },
  temperament: { aggression: 1.15, slipperiness: 0.05, favourite: 'cross' },
}
