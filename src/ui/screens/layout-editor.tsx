/** The real touch controls show beneath this screen, which drags and resizes them. */

import type { JSX } from 'preact'
import { useRef, useState } from 'preact/hooks'
import type { Zones } from '../../input/touch'
import { UNMOVED } from '../hud/touch-controls'
import type { ScreenProps } from '../model'
import { Button } from '../parts/button'
import { Stepper } from '../parts/stepper'

type Control = keyof Zones
const NAMES: Record<Control, string> = {
  stick: 'Stick',
  strike: 'Punches',
  block: 'Block',
  special: 'Special',
}
const SIZES = [0.8, 1, 1.2, 1.4, 1.6].map((size) => [size, `${Math.round(size * 100)}%`] as const)
/** CSS pixels that a control's middle keeps from the edge of the screen. */
const MARGIN = 30

function middleOf(control: Control): { x: number; y: number } {
  const zone = document.querySelector(`[data-control="${control}"]`)!
  const { x, y, width, height } = (zone.querySelector('div') ?? zone).getBoundingClientRect()
  return { x: x + width / 2, y: y + height / 2 }
}

export function LayoutEditor({ state: { settings }, intend }: ScreenProps): JSX.Element {
  const [chosen, choose] = useState<Control>('strike')
  /** From the finger to the middle of what it holds. */
  const grip = useRef<{ control: Control; x: number; y: number } | null>(null)
  const shape = (): 'landscape' | 'portrait' => (innerWidth > innerHeight ? 'landscape' : 'portrait')
  const placeOf = (control: Control): typeof UNMOVED => settings[shape()][control] ?? UNMOVED
  const place = (control: Control, changes: Partial<typeof UNMOVED>): void =>
    intend.change({ [shape()]: { ...settings[shape()], [control]: { ...placeOf(control), ...changes } } })

  function grab({ clientX, clientY, target, currentTarget }: PointerEvent): void {
    if (target !== currentTarget) return
    const grips = (Object.keys(NAMES) as Control[]).map((control) => {
      const { x, y } = middleOf(control)
      return { control, x: x - clientX, y: y - clientY }
    })
    grip.current = grips.reduce((a, b) => (Math.hypot(b.x, b.y) < Math.hypot(a.x, a.y) ? b : a))
    choose(grip.current.control)
  }

  function drag({ clientX, clientY, buttons }: PointerEvent): void {
    if (!grip.current || !buttons) return
    const { control, x, y } = grip.current
    const shift = (wanted: number, from: number, extent: number): number =>
      (Math.max(MARGIN, Math.min(extent - MARGIN, wanted)) - from) / extent
    const [from, was] = [middleOf(control), placeOf(control)]
    place(control, {
      x: was.x + shift(clientX + x, from.x, innerWidth) * (settings.leftHanded ? -1 : 1),
      y: was.y + shift(clientY + y, from.y, innerHeight),
    })
  }

  return (
    <main
      class="screen layout"
      onPointerDown={grab}
      onPointerMove={drag}
      onPointerUp={() => (grip.current = null)}
    >
      <nav>
        <Stepper
          label={NAMES[chosen]}
          options={SIZES}
          value={placeOf(chosen).size}
          onChange={(size) => place(chosen, { size })}
        />
        <Button action="reset" onPress={() => intend.change({ [shape()]: {} })}>
          Reset
        </Button>
        <Button action="back" primary onPress={() => intend.back()}>
          Done
        </Button>
      </nav>
      <p class="inked">Drag a control to move it</p>
    </main>
  )
}
