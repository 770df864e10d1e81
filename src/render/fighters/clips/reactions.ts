/** Taking a blow, and going down. */

import { type Clip, loop } from '../motion/clip'
import { vary } from '../motion/pose'
import { STANCE } from './stance'

const SNAPPED = vary(STANCE, {
  hips: { y: -0.13, z: -0.06, yaw: -24, pitch: 9 },
  chest: { yaw: 4, pitch: -14, roll: 3 },
  head: { yaw: -14, pitch: -36, roll: 8 },
  leftGlove: { x: 0.42, y: -0.4, z: 0.22, elbow: 35 },
  rightGlove: { x: -0.44, y: -0.3, z: 0.08, elbow: 35 },
  rightFoot: { heel: 6 },
  face: { wince: 1, shout: 1 },
  manner: { carriage: 0 },
})
const REELING = vary(SNAPPED, {
  hips: { y: -0.13, z: -0.1, pitch: -6 },
  chest: { pitch: -18 },
  head: { pitch: -44 },
  leftGlove: { y: -0.2, z: 0.42 },
  rightGlove: { y: -0.1, z: 0.32 },
})

const BLASTED = vary(SNAPPED, {
  hips: { y: -0.1, z: -0.04, yaw: -14, pitch: 8 },
  chest: { pitch: -20 },
  head: { yaw: -10, pitch: -52 },
  leftGlove: { x: 0.58, y: -0.42, z: 0.16, elbow: 55 },
  rightGlove: { x: -0.62, y: -0.26, z: -0.06, elbow: 55 },
  leftFoot: { heel: 18 },
  rightFoot: { heel: 22 },
})

const SAGGING = vary(STANCE, {
  hips: { y: -0.15, yaw: -22, pitch: 4 },
  chest: { pitch: 14 },
  leftGlove: { x: 0.25, y: -0.5, z: 0.22, elbow: 25 },
  rightGlove: { x: -0.27, y: -0.52, z: 0.08, elbow: 25 },
  leftFoot: { heel: 0 },
  rightFoot: { heel: 4 },
  face: { wince: 1, shout: 1 },
  manner: { carriage: 0 },
})
const SWAY = [
  vary(SAGGING, { hips: { z: -0.07, pitch: -4 }, chest: { pitch: -2 }, head: { pitch: -20 } }),
  vary(SAGGING, { hips: { x: 0.05, y: -0.18 }, chest: { roll: -12 }, head: { pitch: 4, roll: -22 } }),
  vary(SAGGING, { hips: { z: 0.02, pitch: 10 }, chest: { pitch: 20 }, head: { pitch: 32 } }),
  vary(SAGGING, { hips: { x: -0.05, y: -0.18 }, chest: { roll: 12 }, head: { pitch: 4, roll: 22 } }),
]

const AIRBORNE = vary(BLASTED, {
  hips: { y: -0.08, z: -0.12, yaw: -6, pitch: -52 },
  chest: { yaw: 0, pitch: -16, roll: 0 },
  head: { pitch: -88 },
  leftGlove: { x: 0.42, y: 0.26, z: 0.34 },
  rightGlove: { x: -0.46, y: 0.36, z: 0.2 },
  leftFoot: { x: 0.15, y: 0.48, z: 0.64, yaw: 0, heel: -25 },
  rightFoot: { x: -0.16, y: 0.2, z: 0.34, yaw: -15, heel: 10 },
  manner: { planted: 0 },
})
const FLAT_OUT = vary(AIRBORNE, {
  hips: { y: -0.79, z: -0.2, yaw: 0, pitch: -88 },
  chest: { pitch: -1 },
  head: { yaw: 0, pitch: -90, roll: 14 },
  leftGlove: { x: 0.68, y: -0.03, z: -0.26, elbow: 120 },
  rightGlove: { x: -0.66, y: -0.03, z: 0.26, elbow: 120 },
  leftFoot: { x: 0.2, y: 0.175, z: 0.5, yaw: 10, heel: -52 },
  rightFoot: { x: -0.24, y: 0.19, z: 0.72, yaw: -20, heel: -68 },
})
const LANDING = vary(FLAT_OUT, {
  hips: { y: -0.75, pitch: -92 },
  head: { pitch: -70 },
  leftGlove: { y: 0.3 },
  rightGlove: { y: 0.36 },
  leftFoot: { y: 0.62 },
  rightFoot: { y: 0.5 },
})
const REBOUND = vary(FLAT_OUT, {
  hips: { y: -0.72, pitch: -84 },
  head: { pitch: -84 },
  leftGlove: { y: 0.02 },
  rightGlove: { y: 0.08 },
  leftFoot: { y: 0.4 },
  rightFoot: { y: 0.42 },
})

export const REACTION_CLIPS = {
  hit: {
    fade: 0,
    keys: [
      { at: 0, pose: SNAPPED },
      { at: 0.3, pose: REELING, ease: 'settle' },
      { at: 1, pose: vary(STANCE, { hips: { y: -0.12 }, head: { pitch: 12 } }) },
    ],
  },
  staggered: {
    fade: 0,
    keys: [
      { at: 0, pose: BLASTED },
      {
        at: 0.4,
        pose: vary(BLASTED, { hips: { y: -0.12, z: -0.08, pitch: -12 }, leftFoot: { heel: 0 } }),
        ease: 'settle',
      },
      { at: 1, pose: SAGGING },
    ],
  },
  groggy: loop(1.3, 0.15, SWAY),
  knockedOut: {
    fade: 0,
    keys: [
      { at: 0, pose: BLASTED },
      { at: 0.32, pose: AIRBORNE, ease: 'settle' },
      { at: 0.66, pose: LANDING, ease: 'whip' },
      { at: 0.8, pose: REBOUND, ease: 'settle' },
      { at: 1, pose: FLAT_OUT, ease: 'whip' },
    ],
  },
} satisfies Record<string, Clip>
