/** The look of the three touch zones. The input layer listens to them and marks what is held. */

import type { JSX } from 'preact'
import type { FighterView } from '../../sim/view'
import { Icon } from '../parts/icon'

export function TouchControls(): JSX.Element {
  return (
    <div class="touch" aria-hidden="true">
      <div data-control="stick">
        <div class="stick">
          <i />
        </div>
      </div>
      <div data-control="strike">
        <div class="pad">
          <span class="uppercut">Upper</span>
          <span class="hook">Hook</span>
          <span class="jab">Jab</span>
          <span class="cross">Cross</span>
        </div>
      </div>
      <div data-control="block">
        <Icon name="shield" />
      </div>
    </div>
  )
}

/** Dims the pad while punches are locked, and lights the punch that waits in the buffer. */
export function showHands(pad: HTMLElement, { punchLock, bufferedPunch }: FighterView): void {
  pad.toggleAttribute('data-locked', punchLock > 0)
  if (pad.dataset.next !== (bufferedPunch ?? '')) pad.dataset.next = bufferedPunch ?? ''
}
