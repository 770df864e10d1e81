/** Everything that the people at this device might hold, feeding one queue for each of them. */

import { MAX_SEATS } from '../sim/config'
import { actionsOn, type Bindings, type MenuMove } from './buttons'
import { LOOK_BUTTON, watchGamepads } from './gamepad'
import { rumble, vibrate } from './haptics'
import { captureKey, HALVES, LOOK_KEY, watchKeys, watchMenuKeys, wholeKeyboard } from './keyboard'
import { type Device, PressQueue, type Report, type Source } from './press-queue'
import { holderOf, share } from './sharing'
import { watchTouch, type Zones } from './touch'

export interface ControlSettings {
  keys: Bindings<string>
  pad: Bindings<number>
  touchLayout: 'gestures' | 'buttons'
  vibration: boolean
}

export interface ControlListener {
  settings(): ControlSettings
  /** Called on every use of a device. */
  onDevice(device: Device): void
  onMenu(move: MenuMove, device: Device): void
  /** The number of pads has changed. */
  onPads(count: number): void
  isFighting(): boolean
}

export interface Controls {
  /** By player at this device. */
  queues: readonly PressQueue[]
  /** Shares the controls out afresh. Call it as a match begins. */
  seat(players: number): void
  /** Call on each frame: gamepads send no events. */
  poll(now: number): void
  /** The partner's portrait has been touched. */
  tag(at: number): void
  /** Shakes whatever a player last used, by a share of a full rumble. */
  jolt(player: number, strength: number): void
  /** Takes the next key or pad button for itself, and gives null for one that cannot be bound. Returns how to give up. */
  capture(onButton: (button: string | number | null) => void): () => void
  /** Lets go of every key and touch, whose own release may never be reported. */
  release(): void
}

export function createControls(zones: Zones, listener: ControlListener): Controls {
  const queues = Array.from({ length: MAX_SEATS }, () => new PressQueue())
  let sharing = share(1, 0)
  /** A pad keeps its place here when it is unplugged in a match, so that nobody else's pad changes hands. */
  let slots: number[] = []
  let plugged: number[] = []
  const lastUsed: Source[] = []
  let capturing: ((button: string | number | null) => void) | null = null

  const reporter = (source: Source, device: Device): Report => {
    return (at, change) => {
      const player = holderOf(source, sharing, slots)
      if (player === null) return
      queues[player]!.add(at, source, change)
      lastUsed[player] = source
      // The touch zones are the first player's, and must not vanish when another's pad is used.
      if (player === 0) listener.onDevice(device)
    }
  }
  /** Whether the button that changes the look has been given a job in the fight. */
  function isTaken(device: Device): boolean {
    const { keys, pad } = listener.settings()
    if (device === 'gamepad') return actionsOn(pad, LOOK_BUTTON).length > 0
    return sharing.typists > 1 || actionsOn(keys, LOOK_KEY).length > 0
  }
  const menu = (device: Device) => (move: MenuMove) => {
    if (move === 'look' && isTaken(device)) return
    if (!listener.isFighting()) listener.onDevice(device)
    listener.onMenu(move, device)
  }

  addEventListener('touchstart', () => listener.onDevice('touch'), { passive: true })
  const releases = [
    watchTouch(zones, reporter('touch', 'touch'), () => listener.settings().touchLayout === 'buttons'),
    ...(['whole', 'left', 'right'] as const).map((part) =>
      watchKeys(
        () => (part === 'whole' ? wholeKeyboard(listener.settings().keys) : HALVES[part]),
        reporter(part, 'keyboard'),
        () => listener.isFighting(),
      ),
    ),
  ]
  watchMenuKeys(menu('keyboard'))
  const readPads = watchGamepads((slot) => reporter(slot, 'gamepad'), {
    bindings: () => listener.settings().pad,
    capture(button) {
      const taker = capturing
      taker?.(button)
      return taker !== null
    },
    onMenu: menu('gamepad'),
  })

  return {
    queues,
    seat(players) {
      const next = share(Math.max(1, players), plugged.length)
      const same = next.players === sharing.players && next.typists === sharing.typists
      if (!same || slots.join() !== plugged.join()) queues.forEach((queue) => queue.clear())
      slots = plugged
      sharing = next
    },
    poll(now) {
      // Some browsers hide gamepads from a page on plain HTTP.
      const pads = navigator.getGamepads?.() ?? []
      const before = plugged.length
      plugged = pads.flatMap((pad, slot) => (pad ? slot : []))
      slots = [...new Set([...slots, ...plugged])]
      if (plugged.length !== before) listener.onPads(plugged.length)
      readPads(now, pads)
    },
    tag: (at) => reporter('touch', 'touch')(at, { type: 'tag' }),
    jolt(player, strength) {
      const source = lastUsed[player]
      if (!listener.settings().vibration) return
      if (source === 'touch') vibrate(strength)
      else if (typeof source === 'number') rumble(navigator.getGamepads()[source], strength)
    },
    capture(onButton) {
      const waiting = new AbortController()
      const stop = (): void => {
        waiting.abort()
        capturing = null
      }
      capturing = (button) => {
        stop()
        onButton(button)
      }
      captureKey(waiting.signal, capturing)
      return stop
    },
    release: () => releases.forEach((release) => release(performance.now())),
  }
}
