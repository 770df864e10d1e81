import type { ComponentChildren, JSX } from 'preact'
import { Button } from './button'

interface SheetProps {
  title: string
  onDone: () => void
  children: ComponentChildren
}

/** A page that covers the picture, with one way out. */
export function Sheet({ title, onDone, children }: SheetProps): JSX.Element {
  return (
    <main class="screen veiled sheet">
      <header>
        <h1 class="inked">{title}</h1>
        <Button action="back" primary onPress={onDone}>
          Done
        </Button>
      </header>
      <div class="sheet-body">{children}</div>
    </main>
  )
}
