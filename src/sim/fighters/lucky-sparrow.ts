import type { Profile } from './profile'

export const LUCKY_SPARROW: Profile = {
  id: 'lucky_sparrow',
  name: 'Lucky Sparrow',
  hanzi: '彩雀',
  style: 'Swarmer',
  story: 'Runs errands for the mahjong parlour. Nobody has caught her yet.',
  health: 108,
  stamina: 125,
  power: 0.96,
  defence: 1,
  footwork: 1.2,
  combo: {
    name: 'Three of a Kind',
    punches: ['jab', 'jab', 'jab'],
    damageScale: 2.4,
    stamina: 20,
    meter: 15,
  },
  special: {
    name: 'Red Dragon',
    type: 'projectile',
    cost: 50,
    cooldown: 180,
    duration: 70,
    tooltip: 'Throws a mahjong tile across the floor.',
  },
  temperament: { aggression: 1.35, slipperiness: 0.55, favourite: 'jab' },
}
