/** The colour of each seat, shared by the HUD and the marks on the floor. */
export const SEAT_COLOURS: readonly string[] = ['#22e6ff', '#ff2e88', '#ffd23f', '#5dff8f']
