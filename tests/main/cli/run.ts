import { spawnSync } from 'node:child_process'
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join, resolve } from 'node:path'
import { expect, onTestFinished } from 'vitest'

export const board = 'S P A R / T I N E / Qu O L D / E M U G'
export const grid = '8534/3125/6498/2607'

/** Runs the real command in a new folder that holds `files`. An object is written as JSON. */
export function strikeout(args, files = {}) {
  const cwd = mkdtempSync(join(tmpdir(), 'strikeout cli '))
  onTestFinished(() => rmSync(cwd, { recursive: true }))
  for (const [name, content] of Object.entries(files))
    writeFileSync(join(cwd, name), content.constructor === Object ? JSON.stringify(content) : content)
  const { status, stdout, stderr } = spawnSync(process.execPath, [resolve('src/main/cli/main.ts'), ...args], {
    cwd,
    encoding: 'utf8',
  })
  return { status, stdout, stderr }
}

/** Each line of a successful command's `--json` output. */
export function json(args, files = {}) {
  const { status, stdout, stderr } = strikeout([...args, '--json'], files)
  expect(status, stderr).toBe(0)
  return {
    results: stdout
      .trimEnd()
      .split('\n')
      .map((line) => JSON.parse(line)),
    stderr,
  }
}

export function expectRefusal({ status, stdout, stderr }, cause) {
  expect([status, stdout]).toEqual([2, ''])
  expect(stderr).toMatch(/^strikeout: [^\n]+\n$/)
  expect(stderr).toContain(cause)
}
