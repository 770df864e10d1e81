import { defineConfig } from 'vite'

const ENTRIES = { command: 'src/cli/command.ts', sim: 'src/sim/library.ts' }

/** Builds one of the package's two entry points, named by `--mode`. Each is one file, which shares no chunk with the other. */
export default defineConfig(({ mode }) => ({
  publicDir: false,
  ssr: { noExternal: ['valibot', '@scure/base'] },
  build: {
    ssr: true,
    outDir: 'dist/node',
    emptyOutDir: mode === 'sim',
    target: 'node20',
    rolldownOptions: { input: { [mode]: ENTRIES[mode as keyof typeof ENTRIES] } },
  },
}))
