import { cpus } from 'node:os'
import { chromium } from '@playwright/test'
import { findChromium } from '../scripts/programs'
import { serveSite } from '../tests/browser/site'
import { benchSimulation } from './simulation'
import { benchSize } from './size'

console.log(`Node ${process.versions.node}, ${cpus().length} cores of ${cpus()[0]?.model}`)
benchSimulation()

const site = await serveSite()
const browser = await chromium.launch({ executablePath: findChromium() })
await benchSize(browser, site.url)
await browser.close()
await site.stop()
