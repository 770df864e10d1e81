import type { JSX } from 'preact'
import type { Screen, ScreenProps } from '../model'
import { MoveList, Trials } from '../practice/move-list'
import { Gate } from '../room/gate'
import { InviteSheet } from '../room/invite'
import { Join } from '../room/join'
import { Leave } from '../room/leave'
import { Lobby } from '../room/lobby'
import { Network } from '../room/network'
import { Bindings } from './bindings'
import { Controls } from './controls'
import { Graphics } from './graphics'
import { InstallSteps } from './install-steps'
import { LayoutEditor } from './layout-editor'
import { Pause } from './pause'
import { Result } from './result'
import { Select } from './select'
import { SettingsSheet } from './settings-sheet'
import { Loading, Title } from './title'

const SCREENS: Record<Screen, (props: ScreenProps) => JSX.Element | null> = {
  loading: Loading,
  title: Title,
  select: Select,
  settings: SettingsSheet,
  graphics: Graphics,
  controls: Controls,
  install: InstallSteps,
  buttons: Bindings,
  layout: LayoutEditor,
  moves: MoveList,
  trials: Trials,
  fight: () => null,
  pause: Pause,
  result: Result,
  couch: Gate,
  network: Network,
  join: Join,
  lobby: Lobby,
  invite: InviteSheet,
  leave: Leave,
}

export function Screens({ state, intend }: ScreenProps): JSX.Element {
  const Shown = state.failure ? Loading : SCREENS[state.screen]
  return (
    <>
      <Shown state={state} intend={intend} />
      <div class="notices" role="status">
        {state.notices.map((notice) => (
          <p key={notice}>{notice}</p>
        ))}
      </div>
    </>
  )
}
