import type { JSX } from 'preact'
import type { ScreenProps } from '../model'
import { MOVES } from '../moves'
import { Sheet } from '../parts/sheet'

export function Controls({ state, intend }: ScreenProps): JSX.Element {
  return (
    <Sheet title="How to play" onDone={() => intend.back()}>
      <ul class="moves">
        {MOVES.map((move) => (
          <li key={move.name}>
            <h2>{move.name}</h2>
            <kbd>{move[state.device]}</kbd>
            <p>{move.job}</p>
          </li>
        ))}
        <li class="advice">
          <h2>Got hit? Block first</h2>
          <p>Their next punch beats yours.</p>
        </li>
      </ul>
    </Sheet>
  )
}
