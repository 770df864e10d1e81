import { type Pose, blend } from './pose'

const EASES = {
  smooth: (t: number): number => t * t * (3 - 2 * t),
  steady: (t: number): number => t,
  /** Gathers speed, and arrives at its fastest. */
  whip: (t: number): number => t * t,
  /** Leaves at its fastest, and settles. */
  settle: (t: number): number => t * (2 - t),
}

export interface Key {
  /** How far through the clip, 0 to 1. */
  at: number
  pose: Pose
  /** How the pose is approached. */
  ease?: keyof typeof EASES
}

export interface Clip {
  /** In order, from 0 to 1. */
  keys: readonly Key[]
  /** Seconds over which it takes over from the clip before. An impact takes none. */
  fade: number
  /** Seconds that one turn of a loop takes. A one-shot has none. */
  period?: number
}

/** A loop through poses at even steps. */
export function loop(period: number, fade: number, poses: readonly Pose[]): Clip {
  const keys = [...poses, ...poses.slice(0, 1)].map((pose, index) => ({ at: index / poses.length, pose }))
  return { keys, fade, period }
}

export function sample({ keys }: Clip, progress: number, out: Pose): void {
  let index = 1
  while (index < keys.length - 1 && keys[index]!.at < progress) index++
  const from = keys[index - 1]!
  const to = keys[index]!
  const share = Math.min(1, Math.max(0, (progress - from.at) / (to.at - from.at)))
  blend(out, from.pose, 1)
  blend(out, to.pose, EASES[to.ease ?? 'smooth'](share))
}
