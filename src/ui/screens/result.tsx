import type { JSX } from 'preact'
import type { Tally } from '../../replay/tally'
import { profileOf } from '../../sim/roster'
import { teamColour } from '../../sim/seats'
import type { Outcome, ScreenProps } from '../model'
import { teamName } from '../names'
import { Button } from '../parts/button'
import { EarningsCard } from '../parts/earnings'
import { WatchButton } from '../parts/watch-button'

const FIGURES: Record<string, (tally: Tally) => string | number> = {
  Landed: ({ landed, thrown }) => `${landed}/${thrown}`,
  Damage: ({ damage }) => Math.round(damage),
  Counters: ({ counters }) => counters,
  Parries: ({ parries }) => parries,
  Combos: ({ combos }) => combos,
}

function verdictOf(outcome: Outcome): { headline: string; detail: string; lost: boolean } {
  const { view, events, players } = outcome
  if (view.winner === null) return { headline: 'Draw', detail: 'Nothing between them', lost: false }
  const name = teamName(outcome, view.winner)
  const onTime = events.findLast((event) => event.type === 'roundEnd')?.timeOut
  const detail = onTime
    ? `${name} on points, round ${view.round}`
    : `${name} by knock-out, round ${view.round}`
  if (players.length !== 1) return { headline: 'Winner', detail, lost: false }
  const lost = players.every((seat) => view.fighters[seat]!.team !== view.winner)
  return { headline: lost ? 'You lose' : 'You win', detail, lost }
}

function RetryExits({ intend }: Pick<ScreenProps, 'intend'>): JSX.Element {
  return (
    <nav>
      <Button action="rematch" primary onPress={() => intend.rematch()}>
        Again
      </Button>
      <Button action="replay" onPress={() => intend.back()}>
        Back to the replay
      </Button>
    </nav>
  )
}

function SoloExits({ intend }: Pick<ScreenProps, 'intend'>): JSX.Element {
  return (
    <nav>
      <Button action="rematch" primary onPress={() => intend.rematch()}>
        Rematch
      </Button>
      <Button action="select" onPress={() => intend.leave('select')}>
        Fighters
      </Button>
      <WatchButton intend={intend} />
      <Button action="quit" onPress={() => intend.leave('title')}>
        Quit
      </Button>
    </nav>
  )
}

function CouchExits({ intend }: Pick<ScreenProps, 'intend'>): JSX.Element {
  return (
    <nav>
      <Button action="rematch" primary onPress={() => intend.couch((couch) => couch.rematch())}>
        Rematch
      </Button>
      <Button action="lobby" onPress={() => intend.back()}>
        Lobby
      </Button>
      <Button action="quit" onPress={() => intend.open('leave')}>
        Leave
      </Button>
    </nav>
  )
}

export function Result({ state, intend }: ScreenProps): JSX.Element {
  const outcome = state.outcome!
  const Exits = state.couch?.room ? CouchExits : state.retrying ? RetryExits : SoloExits
  const { headline, detail, lost } = verdictOf(outcome)
  return (
    <main class="screen result" data-lost={lost}>
      <div>
        <h1 class="inked">{headline}</h1>
        <p class="inked">{detail}</p>
        <table>
          <thead>
            <tr>
              <td />
              {outcome.view.fighters.map(({ seat, team, fighter }) => (
                <th key={seat} scope="col" style={{ color: teamColour(team) }}>
                  {outcome.players.join() === `${seat}` ? (
                    'You'
                  ) : outcome.names?.[seat] ? (
                    <bdi>{outcome.names[seat]}</bdi>
                  ) : (
                    profileOf(fighter).name.split(' ').at(-1)
                  )}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {Object.entries(FIGURES).map(([name, figure]) => (
              <tr key={name}>
                <th scope="row">{name}</th>
                {outcome.tallies.map((tally, seat) => (
                  <td key={seat}>{figure(tally)}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
        <Exits intend={intend} />
      </div>
      {state.earnings && <EarningsCard earnings={state.earnings} />}
    </main>
  )
}
