import { type Action, actionsOn, type Bindings, leanOf, type MenuMove, reportButtons } from './buttons'
import { CENTRED, type Lean, type Report } from './press-queue'

/** By index in the standard layout, which is also the best guess for a pad that declares none. */
const CROSS: Bindings<number> = { up: 12, down: 13, left: 14, right: 15 }
export const LOOK_BUTTON = 8
const MENU: Partial<Record<number, MenuMove>> = {
  0: 'confirm',
  1: 'back',
  [LOOK_BUTTON]: 'look',
  9: 'pause',
  12: 'up',
  13: 'down',
  14: 'left',
  15: 'right',
}

export interface PadListener {
  bindings(): Bindings<number>
  /** Sees each press first, and returns true to keep it from the menus. One that cannot be bound comes as null. */
  capture(button: number | null): boolean
  onMenu(move: MenuMove): void
}

const DEAD_ZONE = 0.22
/** An axis first seen further out than this is being pushed, and is not merely worn. */
const WORST_REST = 0.4
/** How far a stick must lean to step through a menu. */
const MENU_LEAN = 0.6

type Pad = Pick<Gamepad, 'id' | 'axes'> & { timestamp?: number; buttons: readonly { pressed: boolean }[] }

function menuMoveOf({ right, up }: Lean): MenuMove[] {
  if (Math.hypot(right, up) < MENU_LEAN) return []
  if (Math.abs(right) > Math.abs(up)) return [right > 0 ? 'right' : 'left']
  return [up > 0 ? 'up' : 'down']
}

/** Follows one pad. Returns the function to call on each frame, with nothing once it has been unplugged. */
function watchPad(first: Pad, report: Report, listener: PadListener): (at: number, pad?: Pad) => void {
  const rest = first.axes.map((axis) => (Math.abs(axis) < WORST_REST ? axis : 0))
  let last = {
    pressed: [] as number[],
    actions: new Set<Action>(),
    moves: new Set<MenuMove>(),
    lean: CENTRED,
  }

  function stickOf({ axes }: Pad): Lean | undefined {
    const [right, down] = [0, 1].map((axis) => (axes[axis] ?? 0) - (rest[axis] ?? 0)) as [number, number]
    return Math.hypot(right, down) < DEAD_ZONE ? undefined : { right, up: -down }
  }

  return (at, pad) => {
    const pressed = pad?.buttons.flatMap((button, index) => (button.pressed ? index : [])) ?? []
    const stick = pad && stickOf(pad)
    const actions = new Set(
      pressed.flatMap((index) => actionsOn({ ...listener.bindings(), ...CROSS }, index)),
    )
    const moves = new Set([...pressed.flatMap((index) => MENU[index] ?? []), ...menuMoveOf(stick ?? CENTRED)])
    const fresh = pressed.find((index) => !last.pressed.includes(index))
    const captured =
      fresh !== undefined && listener.capture(MENU[fresh] === 'pause' || fresh >= CROSS.up! ? null : fresh)
    const lean = stick ?? leanOf(actions)

    if (lean.right !== last.lean.right || lean.up !== last.lean.up) report(at, { type: 'lean', lean })
    // A pad knows when it last changed, which in a slow frame is well before it is read.
    const changedAt = Math.min(at, pad?.timestamp || at)
    reportButtons(report, changedAt, last.actions, actions)
    for (const move of moves) if (!captured && !last.moves.has(move)) listener.onMenu(move)
    last = { pressed, actions, moves, lean }
  }
}

/** Returns the function to call on each frame with a fresh list of pads. A pad is named by its slot in that list. */
export function watchGamepads(
  reporter: (slot: number) => Report,
  listener: PadListener,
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
      if (!watched.has(slot)) watched.set(slot, { id: pad.id, read: watchPad(pad, reporter(slot), listener) })
      watched.get(slot)!.read(at, pad)
    })
  }
}
