import type { Backend } from '../render/renderer'
import type { Stage, Tier } from '../render/stage'
import type { MatchView } from '../sim/view'
import type { Flow } from './flow'

/** What `window.kowloon.status()` returns. Programs rely on it: fields may be added, and never changed. */
export interface Status {
  backend: Backend | null
  tier: Tier
  /** Frames drawn so far, and the last frame's counts. */
  frames: number
  drawCalls: number
  triangles: number
  offlineReady: boolean
  match: MatchView | null
  net: null
}

export function statusOf(flow: Flow, stage: Stage | null): Status {
  return {
    backend: stage?.backend ?? null,
    tier: stage?.tier ?? 'low',
    frames: stage?.frames ?? 0,
    ...(stage?.counts ?? { drawCalls: 0, triangles: 0 }),
    offlineReady: flow.state.offlineReady,
    match: structuredClone(flow.fight?.view ?? null),
    net: null,
  }
}

export function publishStatus(status: () => Status): void {
  Object.defineProperty(window, 'kowloon', { value: Object.freeze({ status }), enumerable: true })
}
