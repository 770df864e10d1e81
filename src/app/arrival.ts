import { loadProgress } from '../storage/progress'
import { loadSettings } from '../storage/settings'
import type { Flow } from './flow'
import { linkedLineUp } from './line-up'
import type { Link } from './links'
import type { Parts } from './parts'

/** How a visit begins: with what the player has stored, and wherever the link leads. */

export async function recallPlayer(flow: Flow): Promise<void> {
  await Promise.all([
    loadSettings().then(
      (settings) => flow.update({ settings }),
      flow.explain('Your settings could not be read'),
    ),
    loadProgress().then(
      (progress) => flow.update({ progress }),
      flow.explain('Your progress in the Tower could not be read'),
    ),
  ])
}

export async function followLink(link: Link, { flow, wings }: Parts): Promise<void> {
  const linked = linkedLineUp(link)
  if (linked) flow.start(linked)
  else {
    flow.leave('title')
    if (link.pairing === 'host') await wings.couch.enter((couch) => couch.host('offline'))
    else if ((link.pairing ?? link.room) !== undefined)
      await wings.couch.enter((couch) => couch.join(link.room))
    else if (link.tower) await wings.tower.enter((tower) => tower.open())
  }
  if (link.inbox) await wings.archive.enter((archive) => archive.takeShared())
  for (const notice of link.notices) flow.notify(notice)
}
