import type { Profile } from './profile'

export const DISCO_VIPER: Profile = {
  id: 'disco_viper',
  name: 'Disco Viper',
  hanzi: '蛇王',
  style: 'Showman',
  story: 'Sells snake soup all winter and dances all night. It is the soup.',
  health: 112,
  stamina: 106,
  power: 1.02,
  defence: 1,
  footwork: 1.07,
  combo: {
    name: 'Night Fever',
    punches: ['cross', 'jab', 'cross'],
    damageScale: 1.7,
    stamina: 20,
    meter: 15,
  },
  special: {
    name: 'Snake Soup',
    type: 'heal',
    cost: 50,
    cooldown: 300,
    duration: 0,
    tooltip: 'A bite that heals as much as it hurts.',
  },
  temperament: { aggression: 0.85, slipperiness: 0.45, favourite: 'jab' },
}
