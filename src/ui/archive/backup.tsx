import type { JSX } from 'preact'
import type { Career } from '../../career/career'
import type { Preview } from '../../storage/backup'
import type { ScreenProps } from '../model'
import { Button } from '../parts/button'
import { Icon } from '../parts/icon'
import { Sheet } from '../parts/sheet'
import { ImportButton } from './import-button'

function Changes({ preview, intend }: Pick<ScreenProps, 'intend'> & { preview: Preview }): JSX.Element {
  const { career, floors, settings, calibrations, replays, skipped, madeAt } = preview
  const change = (figures: readonly (number | undefined)[]): string =>
    [...new Set(figures)].map((figure) => figure ?? '?').join(' → ')
  const of = (figure: (career: Career) => number): string =>
    change(career.map((held) => (held ? figure(held) : undefined)))
  const rows = {
    XP: of(({ xp }) => xp),
    Rating: of(({ rating }) => rating),
    'Floors cleared': change(floors),
    'Replays added': replays,
    'Settings changed': settings,
    'Calibrations added': calibrations,
  }
  return (
    <>
      <p>{`From the backup of ${new Date(madeAt).toLocaleDateString(document.documentElement.lang, { dateStyle: 'medium' })}:`}</p>
      <dl class="figures">
        {Object.entries(rows).map(([name, figure]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{figure}</dd>
          </div>
        ))}
      </dl>
      {skipped.length > 0 && (
        <p class="red">{`Damaged or from a newer version, and left alone: ${skipped.join(', ')}.`}</p>
      )}
      <p class="fine">
        Your replays and best scores stay, and so does the career that has come further. What is replaced is
        set aside, and can be brought back.
      </p>
      <div class="options">
        <Button action="restore" primary onPress={() => intend.archive(({ vault }) => vault.restore())}>
          Restore
        </Button>
        <Button action="cancel" onPress={() => intend.archive(({ vault }) => vault.open())}>
          Cancel
        </Button>
      </div>
    </>
  )
}

export function BackupSheet({ state, intend }: ScreenProps): JSX.Element {
  const { preview, persistent, shares, undoable } = state.archive!
  return (
    <Sheet title="Backup" onDone={() => intend.back()}>
      <div class="backup">
        {preview ? (
          <Changes {...{ preview, intend }} />
        ) : (
          <>
            <p>
              One file holds your career, replays, Tower scores, calibration and settings. Use it to move to a
              new phone, or from the browser to the installed game.
            </p>
            <div class="options">
              <Button action="export" onPress={() => intend.archive(({ vault }) => vault.backUp('download'))}>
                <Icon name="download" /> Save a backup
              </Button>
              {shares && (
                <Button action="share" onPress={() => intend.archive(({ vault }) => vault.backUp('share'))}>
                  <Icon name="share" /> Share a backup
                </Button>
              )}
              <ImportButton intend={intend}>
                <Icon name="again" /> Restore one
              </ImportButton>
              {undoable && (
                <Button action="undo" onPress={() => intend.archive(({ vault }) => vault.undo())}>
                  Undo the last restore
                </Button>
              )}
            </div>
            <p class={persistent ? 'mint' : 'gold'}>
              {persistent
                ? 'This browser has agreed to keep your data.'
                : 'This browser may clear your data when it is short of room, or after a week away. Installing the game helps.'}
            </p>
          </>
        )}
      </div>
    </Sheet>
  )
}
