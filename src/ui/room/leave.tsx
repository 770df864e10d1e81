import type { JSX } from 'preact'
import type { ScreenProps } from '../model'
import { Button } from '../parts/button'

export function Leave({ intend }: ScreenProps): JSX.Element {
  return (
    <main class="screen veiled pause">
      <h1 class="inked">Leave?</h1>
      <p>You would have to pair again to come back.</p>
      <nav>
        <Button action="stay" primary onPress={() => intend.back()}>
          Stay
        </Button>
        <Button action="leave" onPress={() => intend.couch((couch) => couch.leave())}>
          Leave the room
        </Button>
      </nav>
    </main>
  )
}
