import type { Sound } from '../audio/sound'
import type { Controls } from '../input/controls'
import type { Stage } from '../render/stage'
import type { Theatre } from '../render/theatre'
import type { Ui } from '../ui/ui'
import type { Flow } from './flow'
import type { Wings } from './wings'

/** Everything that a running game is made of. */
export interface Parts {
  flow: Flow
  controls: Controls
  theatre: Theatre
  stage: Stage
  sound: Sound
  ui: Ui
  wings: Wings
}
