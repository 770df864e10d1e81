import { defineConfig } from '@playwright/test'
import { findChromium } from './scripts/programs'

export default defineConfig({
  testDir: 'tests/browser',
  // Software rendering takes every core, and its speed varies: tests wait for states, and the limits are generous.
  workers: 1,
  timeout: 240_000,
  expect: { timeout: 60_000 },
  forbidOnly: Boolean(process.env.FULL_CHECK),
  reporter: 'list',
  use: {
    viewport: { width: 844, height: 390 },
    hasTouch: true,
    isMobile: true,
    launchOptions: { executablePath: findChromium() },
  },
})
