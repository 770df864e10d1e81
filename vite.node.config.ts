import { defineConfig } from 'vite'

/** Builds the package's two entry points: the command and the simulation library. */
export default defineConfig({
  publicDir: false,
  build: {
    ssr: true,
    outDir: 'dist/node',
    target: 'node20',
    rolldownOptions: { input: { command: 'src/cli/command.ts', sim: 'src/sim/library.ts' } },
  },
})
