import type { JSX } from 'preact'
import type { ScreenProps } from '../model'
import { Button } from '../parts/button'
import { Icon } from '../parts/icon'
import { Sheet } from '../parts/sheet'
import { Stepper } from '../parts/stepper'

const VOLUMES = [0, 0.2, 0.4, 0.6, 0.8, 1].map(
  (volume) => [volume, volume ? `${volume * 100}%` : 'Off'] as const,
)
const MOTIONS = [
  [false, 'Full'],
  [true, 'Reduced'],
] as const
const SILENT_SWITCH = [
  [false, 'Play anyway'],
  [true, 'Mute'],
] as const

export function SettingsSheet({ state: { settings }, intend }: ScreenProps): JSX.Element {
  return (
    <Sheet title="Settings" onDone={() => intend.back()}>
      <div class="options">
        <Stepper
          label="Volume"
          options={VOLUMES}
          value={settings.volume}
          onChange={(volume) => intend.change({ volume })}
        />
        <Stepper
          label="Shake, flashes and cuts"
          options={MOTIONS}
          value={settings.reducedMotion}
          onChange={(reducedMotion) => intend.change({ reducedMotion })}
        />
        {'audioSession' in navigator && (
          <Stepper
            label="In silent mode"
            options={SILENT_SWITCH}
            value={settings.obeySilentSwitch}
            onChange={(obeySilentSwitch) => intend.change({ obeySilentSwitch })}
          />
        )}
        <Button action="graphics" onPress={() => intend.open('graphics')}>
          Graphics <Icon name="right" />
        </Button>
      </div>
    </Sheet>
  )
}
