import type { JSX } from 'preact'
import { Gate } from '../couch/gate'
import { InviteSheet } from '../couch/invite'
import { Join } from '../couch/join'
import { Leave } from '../couch/leave'
import { Lobby } from '../couch/lobby'
import { Network } from '../couch/network'
import type { Screen, ScreenProps } from '../model'
import { Controls } from './controls'
import { Graphics } from './graphics'
import { InstallSteps } from './install-steps'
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
