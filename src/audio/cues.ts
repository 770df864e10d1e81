import type { MatchEvent } from '../sim/events'
import type { PatchName } from './patches'

/** The patches that sound together for an event. */
export function cuesFor(event: MatchEvent): PatchName[] {
  switch (event.type) {
    case 'punch':
      return [event.punch === 'jab' || event.punch === 'cross' ? 'lightSwing' : 'heavySwing']
    case 'hit':
      if (event.kind === 'glancing') return ['glancing']
      if (event.kind === 'counter') return [event.punch, 'counter']
      return event.kind === 'split' ? [event.punch, 'block'] : [event.punch]
    case 'bell':
      return ['openingBell']
    case 'roundEnd':
      return ['closingBell']
    case 'roundStart':
    case 'control':
      return []
    default:
      return [event.type]
  }
}
