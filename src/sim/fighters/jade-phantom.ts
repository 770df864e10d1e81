import type { Profile } from './profile'

export const JADE_PHANTOM: Profile = {
  id: 'jade_phantom',
  name: 'Jade Phantom',
  hanzi: '玉魅',
  style: 'Trickster',
  story: 'Played the warrior queen until the opera house shut. Never took the paint off.',
  health: 90,
  stamina: 100,
  power: 1.08,
  defence: 1,
  footwork: 1.1,
  combo: {
    name: 'Face Change',
    punches: ['hook', 'jab', 'uppercut'],
    damageScale: 1.5,
    stamina: 20,
    meter: 15,
  },
  temperament: { aggression: 0.9, slipperiness: 0.7, favourite: 'uppercut' },
}
