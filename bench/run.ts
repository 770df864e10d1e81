import { cpus } from 'node:os'
import { chromium } from '@playwright/test'
import { WEBGPU_FLAGS, findChromium } from '../scripts/programs'
import { serveSite } from '../tests/browser/site'
import { benchLowTier, benchTiers } from './drawing'
import { benchSimulation } from './simulation'
import { benchSize } from './size'

console.log(`Node ${process.versions.node}, ${cpus().length} cores of ${cpus()[0]?.model}`)
benchSimulation()

const site = await serveSite()
const executablePath = findChromium()
const browser = await chromium.launch({ executablePath })
await benchSize(browser, site.url)
await benchLowTier(browser, site.url)
await browser.close()

// These flags change how the page is composited too, so WebGL2 is measured without them.
const withWebGpu = await chromium.launch({ executablePath, args: WEBGPU_FLAGS })
await benchTiers(withWebGpu, site.url)
await withWebGpu.close()
await site.stop()
