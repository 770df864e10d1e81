import {
  type Backup,
  canUndoRestore,
  previewRestore,
  restore,
  undoRestore,
  writeBackup,
} from '../../storage/backup'
import { loadCareer } from '../../storage/career'
import { loadLatencies } from '../../storage/latencies'
import { loadProgress } from '../../storage/progress'
import { loadSettings } from '../../storage/settings'
import type { ArchiveState, VaultIntentions } from '../../ui/archive/model'
import type { Flow } from '../flow'
import type { Parts } from '../parts'
import { sendFile, type Way } from './files'

/** Backing up and restoring. */
export class Vault implements VaultIntentions {
  private readonly parts: Parts
  private readonly flow: Flow
  private readonly publish: (changes: Partial<ArchiveState>) => void
  private offered: Backup | null = null
  private asked = false

  constructor(parts: Parts, publish: (changes: Partial<ArchiveState>) => void) {
    this.parts = parts
    this.flow = parts.flow
    this.publish = publish
  }

  open(): void {
    this.publish({ preview: null })
    if (this.flow.state.screen !== 'backup') this.flow.open('backup')
    this.askToPersist()
    canUndoRestore().then(
      (undoable) => this.publish({ undoable }),
      this.flow.explain('Your data could not be read'),
    )
  }

  /** Once a visit, because one browser asks the player each time. Plain HTTP has no way to ask. */
  askToPersist(): void {
    if (this.asked) return
    this.asked = true
    void navigator.storage?.persist?.().then((persistent) => this.publish({ persistent }))
  }

  backUp(way: Way): void {
    const madeAt = Date.now()
    writeBackup(madeAt)
      .then(({ text, missing }) => {
        if (missing > 0)
          this.flow.notify(`Replays that could not be read, and are not in the backup: ${missing}.`)
        return sendFile('backup', madeAt, text, way)
      })
      .catch(this.flow.explain('The backup was not made'))
  }

  async offer(backup: Backup): Promise<void> {
    const preview = await previewRestore(backup)
    this.offered = backup
    this.open()
    this.publish({ preview })
  }

  restore(): void {
    this.change(restore(this.offered!), 'The backup has been restored.', 'The backup was not fully restored')
  }

  undo(): void {
    this.change(
      undoRestore(),
      'Your other copy is back. Replays are as they were.',
      'The restore was not undone',
    )
  }

  private change(work: Promise<void>, success: string, loss: string): void {
    const { flow } = this
    this.publish({ preview: null })
    void work
      .then(() => flow.notify(success), flow.explain(loss))
      .then(() => this.reload())
      .catch(flow.explain('Your data could not be read'))
  }

  /** The other parts of the game keep what they have read, and must read it again. */
  private async reload(): Promise<void> {
    const { flow, wings } = this.parts
    wings.tower.part?.adopt(await loadLatencies())
    this.publish({ undoable: await canUndoRestore() })
    flow.update({ settings: await loadSettings(), progress: await loadProgress() })
    flow.update({ rating: (await loadCareer()).rating })
  }
}
