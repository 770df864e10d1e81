/** What keys and pad buttons have in common: each stands for an action, in a fight or in a menu. */

import type { Punch } from '../sim/tuning'
import type { Lean, Report } from './press-queue'

export type Way = 'up' | 'down' | 'left' | 'right'
export type Action = Way | Punch | 'block' | 'dodge' | 'special' | 'tag'
export type MenuMove = Way | 'confirm' | 'back' | 'pause' | 'tune' | 'look'

/** A key's physical position, or a pad button's index in the standard layout, for each action. */
export type Bindings<Button> = Partial<Record<Action, Button>>

export function actionsOn<Button>(bindings: Bindings<Button>, button: Button): Action[] {
  return (Object.keys(bindings) as Action[]).filter((action) => bindings[action] === button)
}

/** Gives `action` the button. Whatever had that button takes the old one, so that nothing is left unbound. */
export function rebind<Button, Bound extends Bindings<Button>>(
  bindings: Bound,
  action: Action,
  button: Button,
): Bound {
  const displaced = actionsOn<Button>(bindings, button).map((other) => [other, bindings[action]] as const)
  return { ...bindings, ...Object.fromEntries(displaced), [action]: button }
}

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
    if (action === 'dodge' || action === 'special' || action === 'tag') report(at, { type: action })
    else if (action === 'jab' || action === 'cross' || action === 'hook' || action === 'uppercut') {
      report(at, { type: 'punch', punch: action })
    }
  }
}
