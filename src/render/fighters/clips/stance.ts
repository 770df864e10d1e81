/** The orthodox stance, from which every other pose is varied, and the footwork around it. */

import { type Clip, loop } from '../motion/clip'
import { type Pose, type PoseChange, nudge, offsetPose, vary } from '../motion/pose'

export const STANCE: Pose = {
  hips: { x: 0, y: -0.095, z: -0.05, yaw: -34, pitch: 5, roll: 0 },
  chest: { yaw: 6, pitch: 9, roll: 0 },
  head: { yaw: -6, pitch: 6, roll: 0 },
  leftGlove: { x: 0.15, y: -0.02, z: 0.38, elbow: 14, twist: 20 },
  rightGlove: { x: -0.15, y: -0.09, z: 0.2, elbow: 12, twist: 0 },
  leftFoot: { x: 0.14, y: 0, z: 0.31, yaw: -12, heel: 3 },
  rightFoot: { x: -0.21, y: 0, z: -0.34, yaw: -48, heel: 18 },
  strike: { left: 0, right: 0, lunge: 0, step: 0 },
  face: { wince: 0, shout: 0 },
  manner: { carriage: 1, planted: 1, cover: 0 },
}

/** The knees give and spring back, and the gloves follow a moment behind. */
const BOUNCE: readonly PoseChange[] = [
  {
    hips: { y: -0.026, z: 0.014 },
    chest: { pitch: 2 },
    leftGlove: { y: 0.014 },
    rightGlove: { y: 0.012 },
    rightFoot: { heel: -6 },
  },
  {
    hips: { y: 0.016, x: 0.008 },
    chest: { yaw: -3 },
    leftGlove: { y: -0.014, z: 0.02 },
    leftFoot: { heel: 9 },
    rightFoot: { heel: 8 },
  },
  {
    hips: { y: -0.026, z: -0.016 },
    chest: { pitch: 1 },
    leftGlove: { y: 0.02, z: -0.01 },
    rightGlove: { y: 0.012 },
    rightFoot: { heel: -8 },
  },
  {
    hips: { y: 0.016, x: -0.008 },
    chest: { yaw: 3 },
    rightGlove: { y: -0.012, z: 0.012 },
    leftFoot: { heel: 9 },
    rightFoot: { heel: 8 },
  },
]

export function bouncing(base: Pose, period: number, fade: number, height = 1): Clip {
  const poses = BOUNCE.map((offset) => {
    const pose = vary(base)
    nudge(pose, offsetPose(base, offset), height)
    return pose
  })
  return loop(period, fade, poses)
}

/** Only the body's lean: the feet find their own steps. */
function travelling(lean: PoseChange): Clip {
  return bouncing(vary(STANCE, { hips: { y: -0.135 } }, lean), 0.56, 0.12, 0.6)
}

export const STANCE_CLIPS = {
  idle: bouncing(STANCE, 0.95, 0.14),
  advance: travelling({
    hips: { z: -0.06, pitch: 13 },
    head: { pitch: 10 },
    leftGlove: { y: 0.01, z: 0.35 },
    rightGlove: { y: -0.02 },
  }),
  retreat: travelling({ hips: { z: -0.05, pitch: -2 }, chest: { pitch: 3 }, leftGlove: { y: 0, z: 0.45 } }),
  circleLeft: travelling({ hips: { x: 0.03, roll: -4 }, chest: { roll: -5 }, head: { roll: -4 } }),
  circleRight: travelling({ hips: { x: -0.03, roll: 4 }, chest: { roll: 5 }, head: { roll: 4 } }),
}
