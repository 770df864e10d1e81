/**
 * A pose says where the ends of the body are, and the rig finds the joints between them. Lengths are metres on a
 * body of standard size (+x its left, +z ahead) and angles degrees: yaw turns left, pitch bows and roll tips right.
 */

export interface Turn {
  yaw: number
  pitch: number
  roll: number
}

export interface Place {
  x: number
  y: number
  z: number
}

/** Placed from the base of the neck, along the figure's own axes, so that the guard stays toward the opponent. */
export interface GlovePose extends Place {
  /** Lifts the elbow: 0 points it at the floor and 90 out to the side. */
  elbow: number
  /** Turns the fist over: 0 is thumb up and 90 palm down. */
  twist: number
}

/** The place of the ball of the foot. */
export interface FootPose extends Place {
  yaw: number
  heel: number
}

export interface Pose {
  /** Moved from where they are when standing straight. */
  hips: Place & Turn
  /** Turned from the hips. */
  chest: Turn
  /** Turned from straight ahead, whatever the chest does. */
  head: Turn
  leftGlove: GlovePose
  rightGlove: GlovePose
  leftFoot: FootPose
  rightFoot: FootPose
  /** Shares, 0 to 1, of the way that each glove has gone to its victim, and that the body and lead foot have lunged. */
  strike: { left: number; right: number; lunge: number; step: number }
  /** Above a half, the eyes shut and the mouth opens. */
  face: { wince: number; shout: number }
  /** Shares, 0 to 1, of the body's own carriage, of the floor's grip on the feet, and of the guard's cover. */
  manner: { carriage: number; planted: number; cover: number }
}

export type PoseChange = { readonly [Part in keyof Pose]?: Partial<Pose[Part]> }

type Channels = Record<string, Record<string, number>>

/** A copy of `base` with some values replaced. */
export function vary(base: Pose, ...changes: PoseChange[]): Pose {
  const pose = structuredClone(base)
  for (const change of changes) {
    for (const part of Object.keys(change) as (keyof Pose)[]) Object.assign(pose[part], change[part])
  }
  return pose
}

/** Moves `pose` a share of the way to `goal`. */
export function blend(pose: Pose, goal: Pose, share: number): void {
  for (const part in goal) {
    const values = (pose as unknown as Channels)[part]!
    const goals = (goal as unknown as Channels)[part]!
    for (const name in goals) values[name] = values[name]! * (1 - share) + goals[name]! * share
  }
}

/** Adds a share of `offset` to `pose`. */
export function nudge(pose: Pose, offset: PoseChange, share: number): void {
  for (const part in offset) {
    const values = (pose as unknown as Channels)[part]!
    const offsets = (offset as Channels)[part]!
    for (const name in offsets) values[name]! += offsets[name]! * share
  }
}
