import type { Profile } from './profile'

export const STONE_TIGER: Profile = {
  id: 'stone_tiger',
  name: 'Stone Tiger',
  hanzi: '石虎',
  style: 'Pressure boxer',
  story: 'Carried rice up fourteen floors for ten years. Has never taken a step back.',
  health: 100,
  stamina: 100,
  power: 1,
  defence: 1,
  footwork: 1,
  combo: { name: 'Tiger Claw', punches: ['cross', 'hook', 'hook'], damageScale: 1.6, stamina: 20, meter: 15 },
  temperament: { aggression: 1.1, slipperiness: 0.2, favourite: 'hook' },
}
