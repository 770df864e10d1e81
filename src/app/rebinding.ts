import { type Action, rebind } from '../input/buttons'
import type { Controls } from '../input/controls'
import type { Flow } from './flow'

/** Returns the function that waits for an action's new key or pad button, or with null stops waiting. */
export function createRebinder(flow: Flow, controls: Controls): (action: Action | null) => void {
  let giveUp = (): void => {}
  return (action) => {
    giveUp()
    flow.update({ binding: action })
    if (!action) return
    giveUp = controls.capture((button) => {
      const { keys, pad } = flow.state.settings
      if (typeof button === 'string') flow.change({ keys: rebind(keys, action, button) })
      else if (button !== null && action in pad) flow.change({ pad: rebind(pad, action, button) })
      flow.update({ binding: null })
    })
  }
}
