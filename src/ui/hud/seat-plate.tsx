import type { JSX } from 'preact'
import { teamColour } from '../../sim/seats'
import { TUNING } from '../../sim/tuning'
import type { FighterView } from '../../sim/view'
import type { Fight } from '../model'
import { nameOf, tagOf } from '../names'
import { Icon } from '../parts/icon'
import { seatCall } from './calls'

/** The share of health at which the bar turns red. */
const DANGER = 0.25

/** Whole percents, so that most frames leave the page untouched. */
function fill(share: number): { transform: string } {
  return { transform: `scaleX(${Math.ceil(share * 100) / 100})` }
}

export function SeatPlate({ fight, fighter }: { fight: Fight; fighter: FighterView }): JSX.Element {
  const { seat, hp, maxHp, stamina, maxStamina, wins, chain, punchLock, bufferedPunch } = fighter
  const mine = fight.players.includes(seat)
  const call = seatCall(fight, seat)
  const winsNeeded = Math.floor(fight.view.rounds / 2) + 1
  return (
    <section
      class={seat % 2 ? 'seat away' : 'seat home'}
      data-out={hp === 0}
      style={{ '--seat': teamColour(fighter.team) }}
    >
      <div class="bar health" data-low={hp / maxHp <= DANGER}>
        <i class="lost" style={fill(hp / maxHp)} />
        <i style={fill(hp / maxHp)} />
      </div>
      <div class="bar stamina" data-low={stamina < TUNING.punches.uppercut.stamina}>
        <i style={fill(stamina / maxStamina)} />
      </div>
      <h2>
        <b>{tagOf(fight, seat)}</b>
        <span>{nameOf(fight, seat)}</span>
        {fighter.handicap > 0 && <small>−{fighter.handicap}%</small>}
        {Array.from({ length: winsNeeded }, (_, round) => (
          <i key={round} data-won={round < wins} />
        ))}
      </h2>
      <div class="calls">
        {mine && punchLock > 0 && hp > 0 && (
          <p class="chip">
            <Icon name="lock" /> Block!
          </p>
        )}
        {mine && bufferedPunch && bufferedPunch !== 'windup' && (
          <p class="chip next">Next: {bufferedPunch}</p>
        )}
        {call && (
          <p key={call.key} class={`call inked ${call.tone}`}>
            {call.words}
          </p>
        )}
        {chain > 1 && (
          <p key={chain} class="call inked plain">
            {chain} hits
          </p>
        )}
      </div>
    </section>
  )
}
