import { ESLint } from 'eslint'
import { expect, test } from 'vitest'

const eslint = new ESLint()

async function isRefused(filePath: string, statement: string): Promise<boolean> {
  const [{ messages }] = await eslint.lintText(statement, { filePath })
  return messages.some(({ ruleId }) => ruleId === 'no-restricted-imports')
}

test.each([
  ['src/shared/verdicts/a.ts', 'node:fs'],
  ['src/shared/a.ts', 'path'],
  ['src/shared/verdicts/a.ts', '../../main/resources.ts'],
  ['src/main/reader/process/a.ts', 'electron'],
  ['src/main/cli/a.ts', 'electron/main'],
  ['src/main/cli/a.ts', '../desktop/menu.ts'],
  ['src/main/reader/detect/a.ts', '../../referee/open.ts'],
  ['src/main/referee/a.ts', '../api/app.ts'],
  ['src/main/api/a.ts', '../../renderer/router.ts'],
  ['src/main/files/a.ts', '../../../tests/support/sheets.ts'],
  ['src/renderer/home/a.ts', '../../main/api/app.ts'],
  ['src/renderer/home/a.ts', '../../shared/games/judge.ts'],
])('%s may not import %s', async (file, from) => {
  expect(await isRefused(file, `import { a } from '${from}'`)).toBe(true)
})

test('the pages may import types from src/main, and the desktop Electron', async () => {
  expect(await isRefused('src/renderer/a.ts', "import type { A } from '../main/api/app.ts'")).toBe(false)
  expect(await isRefused('src/main/desktop/a.ts', "import { app } from 'electron'")).toBe(false)
})

test.each([
  ['src/main/referee/a.ts', "game === 'boggle'", true],
  ['src/shared/games/a.ts', "switch (game) { case 'lure': }", true],
  ['src/renderer/a.vue', `<template><p v-if="game !== 'foggle'" /></template>`, true],
  ['src/main/reports/a.ts', "['zero', 'snail'].includes(game)", true],
  ['src/renderer/games/foggle/a.ts', "game === 'lure'", false],
])('comparing a game’s name in %s, as in %s, is refused: %s', async (filePath, code, refused) => {
  const [{ messages }] = await eslint.lintText(code, { filePath })
  expect(messages.some(({ ruleId }) => ruleId?.endsWith('no-restricted-syntax'))).toBe(refused)
})
