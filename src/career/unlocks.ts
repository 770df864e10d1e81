import type { Outfit } from '../sim/outfit'

/** What each level unlocks: looks, and never power. */

export interface Unlock {
  name: string
  level: number
}

/** A place in each list is a value of the outfit's field. */
// prettier-ignore
export const UNLOCKS: Record<keyof Outfit, readonly Unlock[]> = {
  colours: [{ name: 'Home colours', level: 1 }, { name: 'Away colours', level: 2 }, { name: 'Night colours', level: 5 }, { name: 'Festival colours', level: 8 }],
  gloves: [{ name: 'Own gloves', level: 1 }, { name: 'Jade gloves', level: 3 }, { name: 'Ivory gloves', level: 6 }, { name: 'Neon gloves', level: 9 }, { name: 'Gold gloves', level: 10 }],
  dance: [{ name: 'Fist pump', level: 1 }, { name: 'Disco', level: 4 }, { name: 'Crane stand', level: 7 }],
}

export function unlockedBetween(from: number, to: number): string[] {
  return Object.values(UNLOCKS)
    .flat()
    .filter(({ level }) => level > from && level <= to)
    .map(({ name }) => name)
}
