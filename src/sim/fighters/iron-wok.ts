import type { Profile } from './profile'

export const IRON_WOK: Profile = {
  id: 'iron_wok',
  name: 'Iron Wok',
  hanzi: '鐵鑊',
  style: 'Slugger',
  story: 'Forty years over a roaring stove. The heat has never once made him leave.',
  health: 133,
  stamina: 90,
  power: 1.06,
  defence: 1,
  footwork: 0.88,
  combo: {
    name: 'Wok Hei',
    punches: ['hook', 'cross', 'uppercut'],
    damageScale: 1.5,
    stamina: 20,
    meter: 15,
  },
  special: {
    name: 'Flambé',
    type: 'burn',
    cost: 50,
    cooldown: 360,
    duration: 200,
    tooltip: 'A flaming blow that goes on burning.',
  },
  temperament: { aggression: 1.25, slipperiness: 0.05, favourite: 'uppercut' },
}
