import { join } from 'node:path'
import { defineConfig } from 'vitest/config'

export default defineConfig({
  // Tests run real models and real processes, so the limits only catch a hang.
  test: {
    include: ['tests/**/*.test.ts'],
    testTimeout: 120_000,
    hookTimeout: 120_000,
    // The tests start the reader and the command line from their source hundreds of times.
    env: { NODE_COMPILE_CACHE: join(import.meta.dirname, 'node_modules', '.cache', 'node') },
    setupFiles: ['tests/support/same-every-run.ts'],
    globalSetup: ['tests/support/dictionaries.ts'],
  },
})
