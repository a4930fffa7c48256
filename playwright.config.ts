import { defineConfig } from '@playwright/test'

// No test may listen for phones on a real network.
process.env.STRIKEOUT_PHONE_ADDRESS ??= '127.0.0.1'

export default defineConfig({
  testDir: 'tests/e2e',
  // Each test runs the whole app and its reader, which is work enough for two cores.
  workers: 1,
  // The limits only catch a hang.
  timeout: 240_000,
  expect: { timeout: 30_000 },
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
})
