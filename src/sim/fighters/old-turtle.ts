import type { Profile } from './profile'

export const OLD_TURTLE: Profile = {
  id: 'old_turtle',
  name: 'Old Turtle',
  hanzi: '老龜',
  style: 'Counter-puncher',
  story: 'Teaches on the roof at dawn. Has all the time in the world.',
  health: 118,
  stamina: 112,
  power: 1,
  defence: 1.1,
  footwork: 0.9,
  combo: { name: 'Slow Tide', punches: ['jab', 'hook', 'cross'], damageScale: 1.7, stamina: 20, meter: 15 },
  special: {
    name: 'Turtle Shell',
    type: 'shield',
    cost: 50,
    cooldown: 420,
    duration: 100,
    damageScale: 1.6,
    tooltip: 'A shell that sends every blow back.',
  },
  temperament: { aggression: 0.7, slipperiness: 0.15, favourite: 'cross' },
}
