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

type Pad = Pick<Gamepad, 'id' | 'axes'> & { buttons: readonly { pressed: boolean }[] }

function menuMoveOf({ right, up }: Lean): MenuMove[] {
  if (Math.hypot(right, up) < MENU_LEAN) return []
  if (Math.abs(right) > Math.abs(up)) return [right > 0 ? 'right' : 'left']
  return [up > 0 ? 'up' : 'down']
}

/** Follows one pad. Returns the function to call on each frame, with nothing once it has been unplugged. */
function watchPad(
  first: Pad,
  report: Report,
  onMenu: (move: MenuMove) => void,
): (at: number, pad?: Pad) => void {
  const rest = first.axes.map((axis) => (Math.abs(axis) < WORST_REST ? axis : 0))
  let last = { actions: new Set<Action>(), moves: new Set<MenuMove>(), lean: CENTRED }

  function stickOf({ axes }: Pad): Lean | undefined {
    const [right, down] = [0, 1].map((axis) => (axes[axis] ?? 0) - (rest[axis] ?? 0)) as [number, number]
    return Math.hypot(right, down) < DEAD_ZONE ? undefined : { right, up: -down }
  }

  return (at, pad) => {
    const pressed = BUTTONS.filter(({ index }) => pad?.buttons[index]?.pressed)
    const stick = pad && stickOf(pad)
    const actions = new Set(pressed.flatMap(({ action }) => action ?? []))
    const moves = new Set([...pressed.flatMap(({ move }) => move ?? []), ...menuMoveOf(stick ?? CENTRED)])
    const lean = stick ?? leanOf(actions)

    if (lean.right !== last.lean.right || lean.up !== last.lean.up) report(at, { type: 'lean', lean })
    reportButtons(report, at, last.actions, actions)
    for (const move of moves) if (!last.moves.has(move)) onMenu(move)
    last = { actions, moves, lean }
  }
}

/** Returns the function to call on each frame with a fresh list of pads. A pad is named by its slot in that list. */
export function watchGamepads(
  reporter: (slot: number) => Report,
  onMenu: (move: MenuMove) => void,
): (at: number, pads: readonly (Pad | null)[]) => void {
  const watched = new Map<number, { id: string; read: (at: number, pad?: Pad) => void }>()
  return (at, pads) => {
    for (const [slot, { id, read }] of watched) {
      if (pads[slot]?.id === id) continue
      read(at)
      watched.delete(slot)
    }
    pads.forEach((pad, slot) => {
      if (!pad) return
      if (!watched.has(slot)) watched.set(slot, { id: pad.id, read: watchPad(pad, reporter(slot), onMenu) })
      watched.get(slot)!.read(at, pad)
    })
  }
}
