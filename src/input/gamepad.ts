import { type Action, type MenuMove, leanOf, reportButtons } from './buttons'
import { CENTRED, type Lean, type Report } from './press-queue'

/** By index in the standard layout, which is also the best guess for a pad that declares none. */
const BUTTONS: readonly { index: number; action?: Action; move?: MenuMove }[] = [
  { index: 0, action: 'uppercut', move: 'confirm' },
  { index: 1, action: 'hook', move: 'back' },
  { index: 2, action: 'jab' },
  { index: 3, action: 'cross' },
  { index: 4, action: 'dodge' },
  { index: 6, action: 'block' },
  { index: 9, move: 'pause' },
  { index: 12, action: 'up', move: 'up' },
  { index: 13, action: 'down', move: 'down' },
  { index: 14, action: 'left', move: 'left' },
  { index: 15, action: 'right', move: 'right' },
]

const DEAD_ZONE = 0.22
/** An axis first seen further out than this is being pushed, and is not merely worn. */
const WORST_REST = 0.4
/** How far a stick must lean to step through a menu. */
const MENU_LEAN = 0.6

type Pad = Pick<Gamepad, 'id' | 'index' | 'axes'> & { buttons: readonly { pressed: boolean }[] }

function menuMoveOf({ right, up }: Lean): MenuMove[] {
  if (Math.hypot(right, up) < MENU_LEAN) return []
  if (Math.abs(right) > Math.abs(up)) return [right > 0 ? 'right' : 'left']
  return [up > 0 ? 'up' : 'down']
}

/** Returns the function to call on each frame with a fresh list of pads. Together they act as one. */
export function watchGamepads(
  report: Report,
  onMenu: (move: MenuMove) => void,
): (at: number, pads: readonly (Pad | null)[]) => void {
  const rests = new Map<string, number[]>()
  let last = { actions: new Set<Action>(), moves: new Set<MenuMove>(), lean: CENTRED }

  function stickOf({ id, index, axes }: Pad): Lean {
    const key = `${index} ${id}`
    const rest = rests.get(key) ?? axes.map((axis) => (Math.abs(axis) < WORST_REST ? axis : 0))
    rests.set(key, rest)
    const [right, down] = [0, 1].map((axis) => (axes[axis] ?? 0) - (rest[axis] ?? 0)) as [number, number]
    return Math.hypot(right, down) < DEAD_ZONE ? CENTRED : { right, up: -down }
  }

  return (at, slots) => {
    const pads = slots.filter((pad) => pad !== null)
    const pressed = BUTTONS.filter(({ index }) => pads.some((pad) => pad.buttons[index]?.pressed))
    const stick = pads.map(stickOf).find((lean) => lean !== CENTRED)
    const actions = new Set(pressed.flatMap(({ action }) => action ?? []))
    const moves = new Set([...pressed.flatMap(({ move }) => move ?? []), ...menuMoveOf(stick ?? CENTRED)])
    const lean = stick ?? leanOf(actions)

    if (lean.right !== last.lean.right || lean.up !== last.lean.up) report(at, { type: 'lean', lean })
    reportButtons(report, at, last.actions, actions)
    for (const move of moves) if (!last.moves.has(move)) onMenu(move)
    last = { actions, moves, lean }
  }
}
