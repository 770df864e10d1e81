/** What keys and pad buttons have in common: each stands for an action, in a fight or in a menu. */

import type { Punch } from '../sim/tuning'
import type { Lean, Report } from './press-queue'

export type Way = 'up' | 'down' | 'left' | 'right'
export type Action = Way | Punch | 'block' | 'dodge'
export type MenuMove = Way | 'confirm' | 'back' | 'pause'

export function leanOf(held: ReadonlySet<Action>): Lean {
  const axis = (plus: Way, minus: Way): number => Number(held.has(plus)) - Number(held.has(minus))
  return { right: axis('right', 'left'), up: axis('up', 'down') }
}

/** Reports the presses and the change of guard between two sets of held actions. */
export function reportButtons(
  report: Report,
  at: number,
  before: ReadonlySet<Action>,
  now: ReadonlySet<Action>,
): void {
  if (before.has('block') !== now.has('block')) report(at, { type: 'guard', held: now.has('block') })
  for (const action of now) {
    if (before.has(action)) continue
    if (action === 'dodge') report(at, { type: 'dodge' })
    else if (action === 'jab' || action === 'cross' || action === 'hook' || action === 'uppercut') {
      report(at, { type: 'punch', punch: action })
    }
  }
}
