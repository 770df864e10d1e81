import { Stage } from '../render/stage'
import { type GraphicsMemory, recallGraphics, rememberGraphics } from '../storage/graphics-memory'
import type { Flow } from './flow'
import type { Link } from './links'

/** This is only a head start for the next visit, so a failure to read or keep it is not worth a notice. */
const forgotten = (): GraphicsMemory => ({})

/** Opens the stage as the link asks, and otherwise from what earlier visits learned about this device. */
export async function openStage({ backend, tier, scale }: Link, flow: Flow): Promise<Stage> {
  const { level, webgpuFailedIn } = await recallGraphics().catch(forgotten)
  // A new version of the browser gets a new chance.
  const distrusted = webgpuFailedIn === navigator.userAgent
  const stage = new Stage(
    { backend: backend ?? (distrusted ? 'webgl2' : undefined), tier, scale, remembered: level },
    {
      onSettled(settled) {
        if (!backend && !scale) rememberGraphics({ level: settled }).catch(forgotten)
      },
      onLost: () => flow.notify('The picture was lost. The game waits while it is rebuilt.'),
      onFallBack() {
        flow.notify('WebGPU does not work on this device, so the game now uses WebGL2.')
        rememberGraphics({ webgpuFailedIn: navigator.userAgent }).catch(forgotten)
      },
      onFailure: ({ message }) =>
        flow.update({ failure: `The picture was lost and could not be rebuilt (${message}).` }),
    },
  )
  await stage.open()
  return stage
}
