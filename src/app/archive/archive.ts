import { collect } from '../../pwa/inbox'
import { Reel } from '../../replay/reel'
import type { Replay } from '../../replay/replay'
import { writeReplay } from '../../replay/replay-file'
import type { Outfit } from '../../sim/outfit'
import { loadCareer } from '../../storage/career'
import { loadSettings } from '../../storage/settings'
import {
  type Card,
  deleteReplay,
  expiryOf,
  listReplays,
  loadReplay,
  pinReplay,
  saveReplay,
} from '../../storage/shelf'
import type { ArchiveIntentions, ArchiveState } from '../../ui/archive/model'
import { ARCHIVE_SCREENS } from '../../ui/archive/screens'
import type { Flow } from '../flow'
import { fighterAfter } from '../line-up'
import type { Mode } from '../modes/mode'
import { RollCall } from '../modes/roll-call'
import type { Parts } from '../parts'
import { canShare, readFile, sendFile, type Way } from './files'
import { Registrar } from './registrar'
import { standingOf } from './standing'
import { Vault } from './vault'
import { Viewer } from './viewer'

/** Carries out what the screens of replays, career and backups ask for. It and they are loaded on first use. */

export function openArchive(parts: Parts): Archive {
  parts.ui.addScreens(ARCHIVE_SCREENS)
  return new Archive(parts)
}

export class Archive implements ArchiveIntentions {
  viewer!: Viewer
  readonly vault: Vault
  private readonly parts: Parts
  private readonly flow: Flow
  private readonly registrar: Registrar
  private state: ArchiveState = {
    library: null,
    standing: null,
    preview: null,
    undoable: false,
    persistent: null,
    shares: canShare(),
  }

  constructor(parts: Parts) {
    this.parts = parts
    this.flow = parts.flow
    this.registrar = new Registrar(parts.flow)
    this.vault = new Vault(parts, (changes) => this.publish(changes))
    this.publish({})
    parts.flow.interceptBack.add(() => this.back())
    // Expired replays go even for a player who never opens the library.
    this.refresh()
  }

  keep(mode: Mode): void {
    this.registrar.keep(mode)
    if (mode.view.phase === 'matchOver') this.vault.askToPersist()
  }

  openCareer(): void {
    this.publish({ standing: null })
    this.model(false)
    this.flow.show(['career'])
    loadCareer().then(
      (career) => this.publish({ standing: standingOf(career) }),
      ({ message }: Error) => this.publish({ standing: { problem: message } }),
    )
  }

  dress(changes: Partial<Outfit>): void {
    this.flow.change({ outfit: { ...this.flow.state.settings.outfit, ...changes } })
    this.model('dance' in changes)
  }

  openLibrary(): void {
    this.flow.leave('title')
    this.flow.open('library')
    this.refresh()
  }

  pickGhost(): void {
    this.viewer.play(false)
    this.flow.show(['viewer', 'ghosts'])
    this.refresh()
  }

  watch(card?: Card): void {
    const replay = card ? loadReplay(card) : this.registrar.latest!
    const { screen } = this.flow.state
    replay
      .then((loaded) => this.screen(loaded, screen))
      .catch(this.flow.explain('That replay cannot be played'))
  }

  haunt(card: Card | null): void {
    const reel = card ? loadReplay(card).then((replay) => Reel.open(replay)) : Promise.resolve(null)
    reel.then((ghost) => this.viewer.haunt(ghost), this.flow.explain('That replay cannot be played'))
    this.flow.show(['viewer'])
  }

  pin({ summary }: Card, pinned: boolean): void {
    pinReplay(summary.id, pinned).then(() => this.refresh(), this.flow.explain('The pin was not saved'))
  }

  discard({ summary }: Card): void {
    deleteReplay(summary.id).then(() => this.refresh(), this.flow.explain('The replay was not deleted'))
  }

  send(card: Card, way: Way): void {
    loadReplay(card)
      .then((replay) => sendFile('replay', card.summary.playedAt, writeReplay(replay), way))
      .catch(this.flow.explain('The replay was not exported'))
  }

  take(files: readonly File[]): void {
    for (const file of files)
      this.takeOne(file).catch(this.flow.explain(`${file.name.slice(0, 60)} was not imported`))
  }

  takeShared(): void {
    collect().then((files) => this.take(files), this.flow.explain('The shared file could not be read'))
  }

  private async takeOne(file: File): Promise<void> {
    const { flow } = this
    const contents = await readFile(file)
    const busy = flow.fight !== null || Boolean(flow.state.couch?.room)
    if ('backup' in contents) {
      if (busy) throw new Error('a backup can be restored only from the menus')
      return this.vault.offer(contents.backup)
    }
    await saveReplay(contents.replay, { pinned: false, imported: true })
    flow.notify('The replay is in your library.')
    if (!busy) this.openLibrary()
  }

  /** Nothing is shown if the player has moved on while it was opening. */
  private async screen(replay: Replay, from: string): Promise<void> {
    const viewer = await Viewer.open(replay, this.parts)
    if (this.flow.state.screen !== from) return
    this.viewer = viewer
    viewer.show()
  }

  private back(): boolean {
    const { screen, retrying, viewer } = this.flow.state
    if (screen === 'viewer' && viewer!.clip === 'filming') this.viewer.cut()
    else if (screen === 'viewer') this.openLibrary()
    else if (screen === 'result' && retrying) this.viewer.show()
    else return false
    return true
  }

  private model(dancing: boolean): void {
    const { fighter, outfit } = this.flow.state.settings
    this.flow.mode = new RollCall(
      [{ fighter: fighterAfter(fighter, 0), team: 0, ready: dancing, outfit }],
      'rooftop',
      this.flow.mode,
    )
  }

  /** Nothing expires unless the stored settings can be read, and say that it should. */
  private async list(): Promise<void> {
    const expiry = await loadSettings().then(
      ({ expiry }) => expiry && this.flow.state.settings.expiry,
      () => false,
    )
    const { cards, ...unread } = await listReplays(expiry ? Date.now() : null)
    this.publish({
      library: {
        ...unread,
        entries: cards.map((card, place) => ({ card, expiresAt: expiryOf(card, place) })),
      },
    })
  }

  private refresh(): void {
    this.list().catch(({ message }: Error) => this.publish({ library: { problem: message } }))
  }

  private publish(changes: Partial<ArchiveState>): void {
    this.state = { ...this.state, ...changes }
    this.flow.update({ archive: this.state })
  }
}
