/** A flat rectangular floor, centred on the origin. */
export interface Arena {
  id: string
  name: string
  /** Metres from the centre to the boundary, along x and along z. Whole bodies stay inside. */
  halfWidth: number
  halfDepth: number
}
