import { Stage } from '../render/stage'
import { type GraphicsMemory, recallGraphics, rememberGraphics } from '../storage/graphics-memory'
import type { Flow } from './flow'
import type { Link } from './links'

/** This is only a head start for the next visit, so a failure to read or keep it is not worth a notice. */
const forgotten = (): GraphicsMemory => ({})

export function createStage({ backend, scale }: Link, flow: Flow, onFailure: (error: Error) => void): Stage {
  return new Stage({
    onSettled(level) {
      if (!backend && !scale) rememberGraphics({ level }).catch(forgotten)
    },
    onLost: () => flow.notify('The picture was lost. The game waits while it is rebuilt.'),
    onFallBack() {
      flow.notify('WebGPU does not work on this device, so the game now uses WebGL2.')
      rememberGraphics({ webgpuFailedIn: navigator.userAgent }).catch(forgotten)
    },
    onFailure,
  })
}

/** Opens the stage as the link asks, and otherwise from what earlier visits learned about this device. */
export async function openStage(stage: Stage, { backend, tier, scale }: Link): Promise<void> {
  const { level, webgpuFailedIn } = await recallGraphics().catch(forgotten)
  // A new version of the browser gets a new chance.
  const distrusted = webgpuFailedIn === navigator.userAgent
  await stage.open({
    backend: backend ?? (distrusted ? 'webgl2' : undefined),
    tier,
    scale,
    remembered: level,
  })
}
