import type { Profile } from './profile'

export const DISCO_VIPER: Profile = {
  id: 'disco_viper',
  name: 'Disco Viper',
  hanzi: '蛇王',
  style: 'Showman',
  story: 'Sells snake soup all winter and dances all night. It is the soup.',
  health: 96,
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
  temperament: { aggression: 0.85, slipperiness: 0.45, favourite: 'jab' },
}
