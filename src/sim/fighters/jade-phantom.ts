import type { Profile } from './profile'

export const JADE_PHANTOM: Profile = {
  id: 'jade_phantom',
  name: 'Jade Phantom',
  hanzi: '玉魅',
  style: 'Trickster',
  story: 'Played the warrior queen until the opera house shut. Never took the paint off.',
  health: 108,
  stamina: 100,
  power: 1.02,
  defence: 1,
  footwork: 1.1,
  combo: {
    name: 'Face Change',
    punches: ['hook', 'jab', 'uppercut'],
    damageScale: 1.5,
    stamina: 20,
    meter: 15,
  },
  special: {
    name: 'Curtain Call',
    type: 'teleport-crit',
    cost: 50,
    cooldown: 360,
    duration: 13,
    damageScale: 1.2,
    tooltip: 'Vanishes, and strikes from behind. It splits a guard.',
  },
  temperament: { aggression: 0.9, slipperiness: 0.7, favourite: 'uppercut' },
}
