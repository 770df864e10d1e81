/** How a player has dressed a fighter. Each is a place in the picture's own list, and none of it touches the rules. */
export interface Outfit {
  colours: number
  gloves: number
  dance: number
}

export const PLAIN_OUTFIT: Outfit = { colours: 0, gloves: 0, dance: 0 }
