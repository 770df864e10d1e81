import { type Action, type MenuMove, leanOf, reportButtons } from './buttons'
import type { Report } from './press-queue'
import type { Release } from './touch-zone'

/** Keys are named by physical position, so the layout holds on any keyboard. */
const WAYS = {
  KeyW: 'up',
  KeyA: 'left',
  KeyS: 'down',
  KeyD: 'right',
  ArrowUp: 'up',
  ArrowLeft: 'left',
  ArrowDown: 'down',
  ArrowRight: 'right',
} as const

const ACTIONS: Partial<Record<string, Action>> = {
  ...WAYS,
  KeyJ: 'jab',
  KeyK: 'cross',
  KeyL: 'hook',
  KeyI: 'uppercut',
  Space: 'block',
  ShiftLeft: 'dodge',
  ShiftRight: 'dodge',
}

/** Enter and Space press the focused button without our help. */
const MENU_MOVES: Partial<Record<string, MenuMove>> = { ...WAYS, Escape: 'back', KeyP: 'pause' }

export function watchKeyboard(
  report: Report,
  onMenu: (move: MenuMove) => void,
  isFighting: () => boolean,
): Release {
  const keys = new Set<string>()
  let held = new Set<Action>()

  function update(at: number): void {
    const before = held
    held = new Set([...keys].map((code) => ACTIONS[code]!))
    report(at, { type: 'lean', lean: leanOf(held) })
    reportButtons(report, at, before, held)
  }

  addEventListener('keydown', (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return
    const { code, repeat, timeStamp } = event
    const move = MENU_MOVES[code]
    if (move || (ACTIONS[code] && isFighting())) event.preventDefault()
    if (ACTIONS[code] && !keys.has(code)) {
      keys.add(code)
      update(timeStamp)
    }
    if (move && (!repeat || code in WAYS)) onMenu(move)
  })
  addEventListener('keyup', ({ code, timeStamp }) => {
    if (keys.delete(code)) update(timeStamp)
  })
  return (at) => {
    if (keys.size === 0) return
    keys.clear()
    update(at)
  }
}
