import type { JSX } from 'preact'
import { TICKS_PER_SECOND } from '../../sim/tuning'
import type { Fight, Intentions } from '../model'
import { MOVES } from '../moves'
import { Button } from '../parts/button'
import { Icon } from '../parts/icon'
import { banner } from './calls'
import { Feed } from './feed'
import { HoldNotice } from './hold-notice'
import { SeatPlate } from './seat-plate'

/** Seconds from which the clock turns red. */
const LAST_SECONDS = 10

function KeyHints({ device }: { device: 'keyboard' | 'gamepad' }): JSX.Element {
  return (
    <p class={`hints ${device}`}>
      {MOVES.map((move) => (
        <span key={move.name}>
          <kbd>{move[device].split(' /')[0]}</kbd> {move.name}
        </span>
      ))}
    </p>
  )
}

/** Made once, so that no frame spends time comparing it. */
const HINTS = [<KeyHints device="keyboard" />, <KeyHints device="gamepad" />]

export function Hud({ fight, intend }: { fight: Fight; intend: Intentions }): JSX.Element {
  const { view } = fight
  const seconds = Math.ceil(view.clock / TICKS_PER_SECOND)
  const call = banner(fight)
  return (
    <div class="hud" data-crowd={view.fighters.length > 2}>
      <div class="plates">
        {view.fighters.map((fighter) => (
          <SeatPlate key={fighter.seat} fight={fight} fighter={fighter} />
        ))}
        <button
          class="clock"
          data-action="pause"
          data-late={seconds <= LAST_SECONDS}
          aria-label="Pause"
          onClick={() => intend.open('pause')}
        >
          <span class="inked">{seconds}</span>
          <Icon name="pause" />
        </button>
      </div>
      {fight.hold && <HoldNotice hold={fight.hold} />}
      {call && !fight.hold && (
        <p key={call.key} class={`banner inked ${call.tone}`} data-long={call.words.length > 8}>
          {call.words}
        </p>
      )}
      <p class="letterbox">Replay</p>
      <Feed fight={fight} />
      {view.round === 1 && fight.players.length === 1 && HINTS}
      {fight.players.length === 0 && (
        <div class="camera">
          <p>Drag to look around</p>
          <Button action="auto" onPress={() => intend.autoCamera()}>
            Auto camera
          </Button>
        </div>
      )}
    </div>
  )
}
