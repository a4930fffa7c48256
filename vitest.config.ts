import { defineConfig } from 'vitest/config'

export default defineConfig({
  // Tests run real models and real processes, so the limits only catch a hang.
  test: {
    include: ['tests/**/*.test.ts'],
    testTimeout: 120_000,
    hookTimeout: 120_000,
    setupFiles: ['tests/support/same-every-run.ts'],
    globalSetup: ['tests/support/dictionaries.ts'],
  },
})
