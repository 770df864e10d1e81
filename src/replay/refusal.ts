/** An error whose message names what is wrong with a file or a record, in words for a player. */
export class Refusal extends Error {}

export function damaged(what: string): Refusal {
  return new Refusal(`it is damaged: ${what}`)
}

export const MEGABYTE = 1_000_000
