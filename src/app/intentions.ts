import type { Installer } from '../pwa/install'
import type { Offline } from '../pwa/offline'
import { DEFAULT_SETTINGS } from '../storage/settings'
import type { Intentions } from '../ui/model'
import type { Parts } from './parts'
import { createRebinder } from './rebinding'

/** Hands each thing that a screen can ask for to the part that does it. */
export function intentionsOf(
  { flow, controls, theatre, wings }: Parts,
  installer: Installer,
  offline: Offline,
): Intentions {
  return {
    open: (screen) => flow.open(screen),
    back: () => flow.back(),
    choose: (purpose) => flow.choose(purpose),
    fight: () => flow.begin(),
    lesson: () => flow.teach(() => flow.choose('fight')),
    skipLesson: () => flow.skipLesson(),
    train: (options) => flow.coach((training) => training.set(options)),
    resetTraining: () => flow.coach((training) => training.reset()),
    tune() {
      if (flow.state.couch?.room) flow.notify('The couch always plays the standard tuning.')
      else void wings.tuning.enter((show) => show())
    },
    tag: (at) => controls.tag(at),
    rebind: createRebinder(flow, controls),
    resetBindings: () => flow.change({ keys: DEFAULT_SETTINGS.keys, pad: DEFAULT_SETTINGS.pad }),
    rematch: () => flow.rematch(),
    leave: (screen) => flow.leave(screen),
    change: (changes) => flow.change(changes),
    install: () => (flow.state.install === 'manual' ? flow.open('install') : installer.prompt()),
    update: () => offline.update(),
    autoCamera: () => theatre.director.takeBack(),
    wear: (look) => flow.wear(look),
    couch: (act) => void wings.couch.enter(act),
    tower: (act) => void wings.tower.enter(act),
    archive: (act) => void wings.archive.enter(act),
  }
}
