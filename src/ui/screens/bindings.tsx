import type { JSX } from 'preact'
import { useEffect } from 'preact/hooks'
import type { Action } from '../../input/buttons'
import type { ScreenProps } from '../model'
import { keyName, padName } from '../moves'
import { Button } from '../parts/button'
import { Sheet } from '../parts/sheet'

export function Bindings({ state: { settings, binding }, intend }: ScreenProps): JSX.Element {
  useEffect(() => () => intend.rebind(null), [])
  const pad: Partial<Record<Action, number>> = settings.pad
  return (
    <Sheet
      title="Keys and pad"
      onDone={() => intend.back()}
      extra={
        <Button action="reset" onPress={() => intend.resetBindings()}>
          Reset
        </Button>
      }
    >
      <div class="options bindings">
        {(Object.entries(settings.keys) as [Action, string][]).map(([action, code]) => (
          <button
            key={action}
            class="plate"
            data-bind={action}
            aria-pressed={binding === action}
            onClick={() => intend.rebind(binding === action ? null : action)}
          >
            {action}
            <kbd>{binding === action ? 'Press one…' : keyName(code)}</kbd>
            {binding !== action && pad[action] !== undefined && (
              <kbd class="mint">{padName(pad[action])}</kbd>
            )}
          </button>
        ))}
      </div>
      <p class="fine">
        Pick an action, then press its new key or pad button. One that is taken is swapped. Escape, P, Tab and
        the backquote stay as they are.
      </p>
    </Sheet>
  )
}
