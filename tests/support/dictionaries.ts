import { execFileSync } from 'node:child_process'

/** Vitest's global setup: the tests judge with the real built-in dictionaries. */
export function setup() {
  execFileSync(process.execPath, ['scripts/build-dictionaries.ts'], { stdio: 'inherit' })
}
