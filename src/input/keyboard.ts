import { type Action, type MenuMove, leanOf, reportButtons } from './buttons'
import type { Report } from './press-queue'
import type { Release } from './touch-zone'

type Keys = Partial<Record<string, Action>>

/** Keys are named by physical position, so the layout holds on any keyboard. */
const WASD = { KeyW: 'up', KeyA: 'left', KeyS: 'down', KeyD: 'right' } as const
const ARROWS = { ArrowUp: 'up', ArrowLeft: 'left', ArrowDown: 'down', ArrowRight: 'right' } as const
const JKLI = { KeyJ: 'jab', KeyK: 'cross', KeyL: 'hook', KeyI: 'uppercut' } as const
const FGHT = { KeyF: 'jab', KeyG: 'cross', KeyH: 'hook', KeyT: 'uppercut' } as const

export const KEYS = {
  whole: { ...WASD, ...ARROWS, ...JKLI, Space: 'block', ShiftLeft: 'dodge', ShiftRight: 'dodge' },
  left: { ...WASD, ...FGHT, Space: 'block', ShiftLeft: 'dodge' },
  right: { ...ARROWS, ...JKLI, KeyM: 'block', KeyN: 'dodge' },
} as const satisfies Record<string, Keys>

/** Enter and Space press the focused button without our help. */
const MENU_MOVES: Partial<Record<string, MenuMove>> = { ...WASD, ...ARROWS, Escape: 'back', KeyP: 'pause' }
/** In a text field, only these are not typing. */
const LEAVES_FIELD = ['ArrowUp', 'ArrowDown', 'Escape']

function isOurs({ ctrlKey, metaKey, altKey, target, code }: KeyboardEvent): boolean {
  return (
    !ctrlKey && !metaKey && !altKey && (!(target instanceof HTMLInputElement) || LEAVES_FIELD.includes(code))
  )
}

export function watchMenuKeys(onMenu: (move: MenuMove) => void): void {
  addEventListener('keydown', (event) => {
    const move = MENU_MOVES[event.code]
    if (!move || !isOurs(event)) return
    event.preventDefault()
    if (!event.repeat || (move !== 'back' && move !== 'pause')) onMenu(move)
  })
}

export function watchKeys(keys: Keys, report: Report, isFighting: () => boolean): Release {
  const down = new Set<string>()
  let held = new Set<Action>()

  function update(at: number): void {
    const before = held
    held = new Set([...down].map((code) => keys[code]!))
    report(at, { type: 'lean', lean: leanOf(held) })
    reportButtons(report, at, before, held)
  }

  addEventListener('keydown', (event) => {
    if (!keys[event.code] || !isOurs(event)) return
    if (isFighting()) event.preventDefault()
    if (down.has(event.code)) return
    down.add(event.code)
    update(event.timeStamp)
  })
  addEventListener('keyup', ({ code, timeStamp }) => {
    if (down.delete(code)) update(timeStamp)
  })
  return (at) => {
    if (down.size === 0) return
    down.clear()
    update(at)
  }
}
