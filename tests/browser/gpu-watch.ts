import type { Page } from '@playwright/test'

declare const gpuWatch: { compiled: number; kernels: number; lose(): void }

/** Counts shaders and pipelines at the browser's own API, and keeps hold of the device so that a test can lose it. */
export async function watchGpu(page: Page) {
  await page.addInitScript(() => {
    if (!isSecureContext) return
    let device: GPUDevice | undefined
    const watch = {
      compiled: 0,
      kernels: 0,
      lose() {
        if (device) device.destroy()
        else
          document
            .querySelector('canvas')!
            .getContext('webgl2')!
            .getExtension('WEBGL_lose_context')!
            .loseContext()
      },
    }
    const makers = [
      [WebGL2RenderingContext, ['compileShader', 'linkProgram']],
      [
        GPUDevice,
        [
          'createShaderModule',
          'createRenderPipeline',
          'createRenderPipelineAsync',
          'createComputePipeline',
          'createComputePipelineAsync',
        ],
      ],
    ] as const
    for (const [{ prototype }, names] of makers) {
      for (const name of names) {
        const original = prototype[name]
        prototype[name] = function (...args: unknown[]) {
          watch.compiled++
          if (name.includes('Compute')) watch.kernels++
          if (this instanceof GPUDevice) device = this as GPUDevice
          return original.apply(this, args)
        }
      }
    }
    Object.assign(window, { gpuWatch: watch })
  })
  return {
    compiled: () => page.evaluate(() => gpuWatch.compiled),
    kernels: () => page.evaluate(() => gpuWatch.kernels),
    lose: () => page.evaluate(() => gpuWatch.lose()),
  }
}
