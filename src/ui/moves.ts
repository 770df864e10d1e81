import type { Device } from '../input/press-queue'

export interface Move extends Record<Device, string> {
  name: string
  job: string
}

/** How each move is made on each device, and what it is for. */
// prettier-ignore
export const MOVES: readonly Move[] = [
  { name: 'Jab', touch: 'Tap', keyboard: 'J', gamepad: 'X / Square', job: 'Cheap, and safe when blocked.' },
  { name: 'Cross', touch: 'Swipe right', keyboard: 'K', gamepad: 'Y / Triangle', job: 'Longest reach. Punishes a miss.' },
  { name: 'Hook', touch: 'Swipe left', keyboard: 'L', gamepad: 'B / Circle', job: 'Catches a dodge. Can hit two.' },
  { name: 'Uppercut', touch: 'Swipe up', keyboard: 'I', gamepad: 'A / Cross', job: 'Short, but splits a guard.' },
  { name: 'Block', touch: 'Hold the shield', keyboard: 'Space', gamepad: 'LT', job: 'Raise it just in time to parry.' },
  { name: 'Dodge', touch: 'Swipe the shield', keyboard: 'Shift', gamepad: 'LB', job: 'Slips everything but a hook.' },
  { name: 'Move', touch: 'Left thumb', keyboard: 'WASD', gamepad: 'Left stick', job: 'Backing off restores no stamina.' },
]
