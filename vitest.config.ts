import { availableParallelism } from 'node:os'
import { defineConfig } from 'vitest/config'

export default defineConfig({
  test: {
    include: ['tests/**/*.test.ts'],
    testTimeout: 300_000,
    // One more than there are cores, because the package's tests mostly wait for npm.
    maxWorkers: availableParallelism() + 1,
    // Vite's runner reaches every import through a getter, which slows the simulation badly. Node's own modules do not.
    execArgv: ['--import', 'tsx'],
    experimental: { viteModuleRunner: false, nodeLoader: false },
  },
})
