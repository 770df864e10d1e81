/** Every device that the local player might use, feeding one queue. */

import type { MenuMove } from './buttons'
import { watchGamepads } from './gamepad'
import { watchKeyboard } from './keyboard'
import { type Device, PressQueue, type Report } from './press-queue'
import { type Zones, watchTouch } from './touch'

export interface ControlListener {
  /** Called on every use of a device. */
  onDevice(device: Device): void
  onMenu(move: MenuMove, device: Device): void
  isFighting(): boolean
}

export interface Controls {
  queue: PressQueue
  /** Call on each frame: gamepads send no events. */
  poll(now: number): void
  /** Lets go of every key and touch, whose own release may never be reported. */
  release(): void
}

export function createControls(zones: Zones, listener: ControlListener): Controls {
  const queue = new PressQueue()
  const reporter = (device: Device): Report => {
    return (at, change) => {
      queue.add(at, device, change)
      listener.onDevice(device)
    }
  }
  const menu = (device: Device) => (move: MenuMove) => {
    listener.onDevice(device)
    listener.onMenu(move, device)
  }

  addEventListener('touchstart', () => listener.onDevice('touch'), { passive: true })
  const releases = [
    watchTouch(zones, reporter('touch')),
    watchKeyboard(reporter('keyboard'), menu('keyboard'), () => listener.isFighting()),
  ]
  const readPads = watchGamepads(reporter('gamepad'), menu('gamepad'))
  return {
    queue,
    // Some browsers hide gamepads from a page on plain HTTP.
    poll: (now) => readPads(now, navigator.getGamepads?.() ?? []),
    release: () => releases.forEach((release) => release(performance.now())),
  }
}
