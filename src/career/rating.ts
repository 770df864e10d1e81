/** Elo ratings, and the ranks that they fall into. */

export const FIRST_RATING = 1000
const K = 32

const RANKS = [
  [-Infinity, 'Stair Sweeper'],
  [950, 'Alley Cat'],
  [1100, 'Market Terror'],
  [1250, 'Rooftop Regular'],
  [1400, 'Neon Dragon'],
  [1600, 'King of Kowloon'],
] as const

export function rankOf(rating: number): string {
  return RANKS.findLast(([least]) => rating >= least)![1]
}

/** By square roots and products alone, which every device agrees on. */
function powerOfTen(exponent: number): number {
  let [power, root, rest] = [1, 10, Math.abs(exponent)]
  for (; rest >= 1; rest--) power *= 10
  for (let bit = 0; bit < 40; bit++) {
    root = Math.sqrt(root)
    rest *= 2
    if (rest < 1) continue
    power *= root
    rest--
  }
  return exponent < 0 ? 1 / power : power
}

/** 1 for a win, a half for a draw, and 0 for a loss. */
export function scoreOf(team: number, winner: number | null): number {
  return winner === null ? 0.5 : Number(team === winner)
}

/** By seat, in whole points. Each seat plays the average of the seats that are not on its team. */
export function ratingChanges(
  seats: readonly { team: number; rating: number }[],
  winner: number | null,
): number[] {
  return seats.map(({ team, rating }) => {
    const opponents = seats.filter((other) => other.team !== team)
    const average = opponents.reduce((sum, other) => sum + other.rating, 0) / opponents.length
    const change = K * (scoreOf(team, winner) - 1 / (1 + powerOfTen((average - rating) / 400)))
    return Math.sign(change) * Math.round(Math.abs(change)) + 0
  })
}
