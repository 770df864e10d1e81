/** Wires the parts together and starts the game. */

import { Sound } from '../audio/sound'
import { createControls } from '../input/controls'
import { watchOrbit } from '../input/orbit'
import { onAttentionLost } from '../pwa/attention'
import { watchBack } from '../pwa/back-gesture'
import { watchInstall } from '../pwa/install'
import { goOffline } from '../pwa/offline'
import { createWakeLock } from '../pwa/wake-lock'
import { Helm } from '../render/camera/helm'
import type { Stage } from '../render/stage'
import { Theatre } from '../render/theatre'
import { MAX_SEATS } from '../sim/config'
import { loadProgress } from '../storage/progress'
import { DEFAULT_SETTINGS, loadSettings, saveSettings } from '../storage/settings'
import { mountUi, type Ui } from '../ui/ui'
import { Clerk } from './clerk'
import { Flow } from './flow'
import { runFrames } from './frame-loop'
import { linkedLineUp } from './line-up'
import { readLink } from './links'
import { openStage } from './open-stage'
import { createRebinder } from './rebinding'
import { publishStatus, statusOf } from './status'
import { Wing } from './wing'

const link = readLink(location.search)
const theatre = new Theatre()
const sound = new Sound()
const wakeLock = createWakeLock()
const backGesture = watchBack(() => flow.back())
let stage: Stage | null = null
const helms = Array.from({ length: MAX_SEATS }, () => new Helm(theatre.director))
let tuningPanel: Promise<(shown?: boolean) => void> | null = null

const flow: Flow = new Flow(
  matchMedia('(pointer: coarse)').matches ? 'touch' : 'keyboard',
  (player, until, hands, timing) =>
    controls.queues[player]!.take(until, hands, ({ right, up }) => helms[player]!.steer(right, up), timing),
  (state) => {
    controls.queues.forEach((queue, player) =>
      queue.listen(state.screen === 'fight' && player < flow.mode!.players.length),
    )
    ui.show(state)
    sound.configure(state.settings)
    wakeLock.hold(state.screen === 'fight' || Boolean(state.couch?.room))
    backGesture.arm(state.screen !== 'title' && state.screen !== 'loading')
    // Peers share the tuning that the game was shipped with.
    if (state.couch?.room) void tuningPanel?.then((show) => show(false))
  },
  (changes) => void saveSettings(changes).catch(flow.explain('Your settings were not saved')),
)

function toggleTuning(): void {
  if (flow.state.couch?.room) return flow.notify('The couch always plays the standard tuning.')
  tuningPanel ??= import('./tuning-panel').then(({ createTuningPanel }) =>
    createTuningPanel(flow.tuning, () => flow.retune()),
  )
  tuningPanel.then((show) => show(), flow.explain('The tuning panel could not be opened'))
}

const couch = new Wing(
  async () => (await import('./couch/couch')).openCouch(flow, ui),
  flow.explain('The couch could not be opened'),
)
const tower = new Wing(
  async () => (await import('./tower/campaign')).openCampaign(flow, sound, ui),
  flow.explain('The Tower could not be opened'),
)

const archive = new Wing(
  async () =>
    (await import('./archive/archive')).openArchive({
      flow,
      sound,
      ui,
      tower,
      canvas: () => stage?.canvas ?? null,
    }),
  flow.explain('Your replays and career could not be opened'),
)
const clerk = new Clerk((mode) => void archive.enter((opened) => opened.keep(mode)))

const ui: Ui = mountUi(document.querySelector('#ui')!, () => sound.click(), {
  open: (screen) => flow.open(screen),
  back: () => flow.back(),
  choose: (purpose) => flow.choose(purpose),
  fight: () => flow.begin(),
  lesson: () => flow.teach(() => flow.choose('fight')),
  skipLesson: () => flow.skipLesson(),
  train: (options) => flow.coach((training) => training.set(options)),
  resetTraining: () => flow.coach((training) => training.reset()),
  tune: toggleTuning,
  tag: (at) => controls.tag(at),
  rebind: (action) => rebind(action),
  resetBindings: () => flow.change({ keys: DEFAULT_SETTINGS.keys, pad: DEFAULT_SETTINGS.pad }),
  rematch: () => flow.rematch(),
  leave: (screen) => flow.leave(screen),
  change: (changes) => flow.change(changes),
  install: () => (flow.state.install === 'manual' ? flow.open('install') : installer.prompt()),
  autoCamera: () => theatre.director.takeBack(),
  wear: (look) => flow.wear(look),
  couch: (act) => void couch.enter(act),
  tower: (act) => void tower.enter(act),
  archive: (act) => void archive.enter(act),
})

const controls = createControls(ui.zones, {
  settings: () => flow.state.settings,
  isFighting: () => flow.state.screen === 'fight',
  onDevice(device) {
    if (device !== flow.state.device) flow.update({ device })
  },
  onPads: (pads) => flow.update({ pads }),
  onMenu(move, device) {
    const { screen } = flow.state
    if (move === 'tune') toggleTuning()
    else if (move === 'look') flow.wear()
    else if (move === 'pause') {
      if (screen === 'fight' || screen === 'pause') flow.back()
    } else if (move === 'back') {
      // In a fight, a pad's back button is the hook.
      if (screen !== 'fight' || device !== 'gamepad') flow.back()
    } else if (screen !== 'fight') ui.navigate(move)
  },
})

const rebind = createRebinder(flow, controls)

watchOrbit(ui.orbitZone, ({ across, down, zoom }) => theatre.director.handOver().orbit(across, down, zoom))
const installer = watchInstall((install) => flow.update({ install }))
for (const gesture of ['pointerdown', 'pointerup', 'keydown'])
  addEventListener(gesture, () => sound.unlock(), true)
onAttentionLost(() => {
  controls.release()
  // Other devices wait for a hidden one only so long, where a pause would hold them for ever.
  if (document.hidden && !couch.part?.net?.peers) flow.open('pause')
})
addEventListener('dragover', (event) => event.preventDefault())
addEventListener('drop', (event) => {
  event.preventDefault()
  const files = [...(event.dataTransfer?.files ?? [])]
  if (files.length > 0) void archive.enter((opened) => opened.take(files))
})
publishStatus(() => statusOf(flow, stage, couch.part))
ui.show(flow.state)

async function start(): Promise<void> {
  const settings = loadSettings().then(
    (loaded) => flow.update({ settings: loaded }),
    flow.explain('Your settings could not be read'),
  )
  const progress = loadProgress().then(
    (loaded) => flow.update({ progress: loaded }),
    flow.explain('Your progress in the Tower could not be read'),
  )
  stage = await openStage(link, flow)
  await Promise.all([settings, progress])

  const linked = linkedLineUp(link)
  if (linked) flow.start(linked)
  else flow.leave('title')
  if (!linked && (link.pairing ?? link.room) !== undefined) {
    await couch.enter((opened) => (link.pairing === 'host' ? opened.host('offline') : opened.join(link.room)))
  }
  if (link.inbox) await archive.enter((opened) => opened.takeShared())
  link.notices.forEach((notice) => flow.notify(notice))
  runFrames({
    flow,
    controls,
    theatre,
    stage,
    sound,
    ui,
    couch: () => couch.part,
    campaign: () => tower.part,
    clerk,
  })
  if (import.meta.env.PROD) {
    goOffline().then(
      () => flow.update({ offlineReady: true }),
      flow.explain('The game cannot be saved for offline play'),
    )
  }
}

start().catch((error: Error) => {
  flow.update({
    failure: `The game needs WebGL2 or WebGPU, and this browser could start neither (${error.message}).`,
  })
})
