import { spawnSync } from 'node:child_process'
import { expect, test } from 'vitest'
import { downloadFailure } from '../../../src/main/cli/electron-runtime.ts'

const failing = (code: string, timeout?: number) =>
  downloadFailure(spawnSync(process.execPath, ['--eval', code], { encoding: 'utf8', timeout }))

test('says why Electron could not be downloaded', () => {
  expect(failing('throw new Error("Response code 403 (Forbidden)")')).toBe(
    'Electron could not be downloaded (Response code 403 (Forbidden))',
  )
  expect(failing('console.error(new TypeError("fetch failed").stack)')).toMatch(/no connection to its server/)
  expect(failing('setInterval(() => {}, 1000)', 50)).toMatch(/it took over 10 minutes/)
  expect(failing('process.exit(1)')).toBe('Electron could not be downloaded')
})
