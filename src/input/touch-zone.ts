import Hammer from 'hammerjs'

export type Swipe = 'left' | 'right' | 'up' | 'down'

/** A thumb's story in one zone: `down`, any number of `move`s, at most one `swipe`, then `up`. */
export interface Thumb {
  /** `x` and `y` are CSS pixels from the zone's top left corner. */
  down(at: number, x: number, y: number): void
  move?(at: number, x: number, y: number): void
  swipe?(at: number, way: Swipe): void
  /** The thumb lifted, or the system took the touch away. */
  up(at: number): void
}

/** Lets go of whatever is held, as if every thumb had lifted. */
export type Release = (at: number) => void

const SWIPE_PIXELS = 24

const SWIPES: Record<number, Swipe> = {
  [Hammer.DIRECTION_LEFT]: 'left',
  [Hammer.DIRECTION_RIGHT]: 'right',
  [Hammer.DIRECTION_UP]: 'up',
  [Hammer.DIRECTION_DOWN]: 'down',
}

/** One Hammer manager cannot follow two thumbs, so each zone has its own. A new finger takes over from the last. */
export function watchZone(zone: HTMLElement, thumb: Thumb): Release {
  const hammer = new Hammer.Manager(zone, { touchAction: 'none', inputClass: Hammer.PointerEventInput })
  // Hammer works out a direction only every 25 ms, so "none" must count or a quick flick would be missed.
  const direction = Hammer.DIRECTION_ALL | Hammer.DIRECTION_NONE
  hammer.add(new Hammer.Pan({ threshold: SWIPE_PIXELS, direction }))

  let finger: { id: number; box: DOMRect; swiped: boolean } | null = null
  function release(at: number): void {
    if (!finger) return
    finger = null
    zone.toggleAttribute('data-active', false)
    thumb.up(at)
  }

  // Hammer's own time stamp is when it handled the event, which in a slow frame is long after the touch.
  hammer.on('hammer.input', ({ eventType, srcEvent }) => {
    const { pointerId, timeStamp, clientX, clientY } = srcEvent as PointerEvent
    if (eventType === Hammer.INPUT_START) {
      release(timeStamp)
      finger = { id: pointerId, box: zone.getBoundingClientRect(), swiped: false }
      zone.toggleAttribute('data-active', true)
      thumb.down(timeStamp, clientX - finger.box.x, clientY - finger.box.y)
    } else if (pointerId !== finger?.id) return
    else if (eventType === Hammer.INPUT_MOVE)
      thumb.move?.(timeStamp, clientX - finger.box.x, clientY - finger.box.y)
    else release(timeStamp)
  })
  hammer.on('panstart', ({ offsetDirection, srcEvent }) => {
    const way = SWIPES[offsetDirection]
    if (!finger || finger.swiped || !way) return
    finger.swiped = true
    thumb.swipe?.(srcEvent.timeStamp, way)
  })
  return release
}
