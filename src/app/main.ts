/** Wires the parts together and starts the game. */

import { createSound } from '../audio/sound'
import { createControls } from '../input/controls'
import { onAttentionLost } from '../pwa/attention'
import { watchBack } from '../pwa/back-gesture'
import { watchInstall } from '../pwa/install'
import { goOffline } from '../pwa/offline'
import { createWakeLock } from '../pwa/wake-lock'
import type { Stage } from '../render/stage'
import { Theatre } from '../render/theatre'
import { loadSettings, saveSettings } from '../storage/settings'
import { mountUi } from '../ui/ui'
import { Flow } from './flow'
import { runFrames } from './frame-loop'
import { linkedLineUp } from './line-up'
import { readLink } from './links'
import { openStage } from './open-stage'
import { publishStatus, statusOf } from './status'

const link = readLink(location.search)
const theatre = new Theatre()
const sound = createSound()
const wakeLock = createWakeLock()
const backGesture = watchBack(() => flow.back())
let stage: Stage | null = null

const flow: Flow = new Flow(
  matchMedia('(pointer: coarse)').matches ? 'touch' : 'keyboard',
  (until, fighter) =>
    controls.queue.take(until, fighter, ({ right, up }) => theatre.director.steer(right, up)),
  (state) => {
    controls.queue.listen(state.screen === 'fight' && flow.mode!.players.length > 0)
    ui.show(state)
    sound.configure(state.settings)
    wakeLock.hold(state.screen === 'fight')
    backGesture.arm(state.screen !== 'title' && state.screen !== 'loading')
  },
)

/** A handler for a failed promise, which tells the player what was lost and why. */
function explain(loss: string): (error: Error) => void {
  return (error) => flow.notify(`${loss}: ${error.message.replace(/\.$/, '')}.`)
}

const ui = mountUi(document.querySelector('#ui')!, () => sound.click(), {
  open: (screen) => flow.open(screen),
  back: () => flow.back(),
  fight: () => flow.start(),
  rematch: () => flow.rematch(),
  leave: (screen) => flow.leave(screen),
  change(changes) {
    flow.change(changes)
    saveSettings(changes).catch(explain('Your settings were not saved'))
  },
  install: () => (flow.state.install === 'manual' ? flow.open('install') : installer.prompt()),
})

const controls = createControls(ui.zones, {
  isFighting: () => flow.state.screen === 'fight',
  onDevice(device) {
    if (device !== flow.state.device) flow.update({ device })
  },
  onMenu(move, device) {
    const { screen } = flow.state
    if (move === 'pause') {
      if (screen === 'fight' || screen === 'pause') flow.back()
    } else if (move === 'back') {
      // In a fight, a pad's back button is the hook.
      if (screen !== 'fight' || device !== 'gamepad') flow.back()
    } else if (screen !== 'fight') ui.navigate(move)
  },
})

const installer = watchInstall((install) => flow.update({ install }))
for (const gesture of ['pointerdown', 'pointerup', 'keydown'])
  addEventListener(gesture, () => sound.unlock(), true)
onAttentionLost(() => {
  controls.release()
  if (document.hidden) flow.open('pause')
})
publishStatus(() => statusOf(flow, stage))
ui.show(flow.state)

async function start(): Promise<void> {
  const settings = loadSettings().then(
    (loaded) => flow.update({ settings: loaded }),
    explain('Your settings could not be read'),
  )
  stage = await openStage(link, flow)
  await settings

  const linked = linkedLineUp(link)
  if (linked) flow.start(linked)
  else flow.leave('title')
  if (link.fight && link.fight.filter((entrant) => entrant === 'you').length > 1) {
    flow.notify('This device plays the first "you" in the link. The others stand still.')
  }
  link.notices.forEach((notice) => flow.notify(notice))
  runFrames({ flow, controls, theatre, stage, sound, ui })
  if (import.meta.env.PROD) {
    goOffline().then(
      () => flow.update({ offlineReady: true }),
      explain('The game cannot be saved for offline play'),
    )
  }
}

start().catch((error: Error) => {
  flow.update({
    failure: `The game needs WebGL2 or WebGPU, and this browser could start neither (${error.message}).`,
  })
})
