/** The touch controls. Each tells its zone how to look through data attributes and CSS variables. */

import type { Punch } from '../sim/tuning'
import { CENTRED, type Report } from './press-queue'
import { type Release, type Swipe, type Thumb, watchZone } from './touch-zone'

export type Zones = Record<'stick' | 'strike' | 'block' | 'special', HTMLElement>

/** CSS pixels from the stick's centre to a full lean. */
const STICK_TRAVEL = 44

const SWIPE_PUNCHES: Record<Swipe, Punch> = { right: 'cross', left: 'hook', down: 'hook', up: 'uppercut' }

/** It centres where the thumb lands, and is dragged along by a thumb that goes too far, so turning back is instant. */
function floatingStick(zone: HTMLElement, report: Report): Thumb {
  const centre = { x: 0, y: 0 }
  function move(at: number, x: number, y: number): void {
    const overshoot = Math.max(1, Math.hypot(x - centre.x, y - centre.y) / STICK_TRAVEL)
    const [across, down] = [(x - centre.x) / overshoot, (y - centre.y) / overshoot]
    centre.x = x - across
    centre.y = y - down
    zone.style.setProperty('--centre', `${centre.x}px ${centre.y}px`)
    zone.style.setProperty('--knob', `${across}px ${down}px`)
    report(at, { type: 'lean', lean: { right: across / STICK_TRAVEL, up: -down / STICK_TRAVEL } })
  }
  return {
    down(at, x, y) {
      Object.assign(centre, { x, y })
      move(at, x, y)
    },
    move,
    up: (at) => report(at, { type: 'lean', lean: CENTRED }),
  }
}

/** Of the four buttons, the one nearest to a point of the zone. */
function buttonAt(zone: HTMLElement, x: number, y: number): Punch {
  const [box, pad] = [zone.getBoundingClientRect(), zone.firstElementChild!.getBoundingClientRect()]
  const [right, down] = [box.x + x - pad.x - pad.width / 2, box.y + y - pad.y - pad.height / 2]
  if (Math.abs(right) > Math.abs(down)) return right > 0 ? 'cross' : 'hook'
  return down > 0 ? 'jab' : 'uppercut'
}

/** Touching it starts the wind-up at once, and the gesture names the punch afterwards. A button needs no gesture. */
function strikePad(zone: HTMLElement, report: Report, hasButtons: () => boolean): Thumb {
  let open = false
  function name(at: number, punch: Punch): void {
    if (!open) return
    open = false
    zone.dataset.punch = punch
    report(at, { type: 'punch', punch, endsGesture: true })
  }
  return {
    down(at, x, y) {
      if (hasButtons())
        return report(at, { type: 'punch', punch: (zone.dataset.punch = buttonAt(zone, x, y)) })
      open = true
      delete zone.dataset.punch
      report(at, { type: 'punch', punch: 'windup' })
    },
    swipe: (at, way) => name(at, SWIPE_PUNCHES[way]),
    up: (at) => name(at, 'jab'),
  }
}

function blockButton(report: Report): Thumb {
  return {
    down: (at) => report(at, { type: 'guard', held: true }),
    swipe(at) {
      report(at, { type: 'guard', held: false })
      report(at, { type: 'dodge' })
    },
    up: (at) => report(at, { type: 'guard', held: false }),
  }
}

export function watchTouch(
  { stick, strike, block, special }: Zones,
  report: Report,
  hasButtons: () => boolean,
): Release {
  const releases = [
    watchZone(stick, floatingStick(stick, report)),
    watchZone(strike, strikePad(strike, report, hasButtons)),
    watchZone(block, blockButton(report)),
    watchZone(special, { down: (at) => report(at, { type: 'special' }), up() {} }),
  ]
  return (at) => releases.forEach((release) => release(at))
}
