import { ESLint } from 'eslint'
import { expect, test } from 'vitest'

const eslint = new ESLint()

async function isRefused(code: string): Promise<boolean> {
  const [filePath, text] = code.startsWith('<')
    ? ['src/renderer/phone/AnyPage.vue', `<template>${code}</template>`]
    : ['src/main/jobs/any.ts', code]
  const [{ messages, fatalErrorCount }] = await eslint.lintText(text, { filePath })
  expect(fatalErrorCount).toBe(0)
  return messages.some(({ ruleId }) => ruleId === 'strikeout/no-sentences')
}

test.each([
  "throw new InputError('That is not a photo.')",
  "const labels = { save: 'Save' }",
  "const why = 'the disk is full'",
  'const said = `${count} points`',
  'const name = `Round ${number}`',
  "const said = count + ' points'",
  "const said = 'Schließen'",
  "message('common.about', { subject: 'A photo' })",
  "class Gone extends InputError { message = 'Cancelled.' }",
  '<p>Hello</p>',
  '<p>{{ count }} left</p>',
  `<p>{{ isOn ? 'on' : 'off' }}</p>`,
  '<input placeholder="name" />',
  '<img :alt="`${name}’s sheet`" />',
  '<AppDialog heading="Are you sure?" />',
  `<button @click="tell('It is done')" />`,
])('%s is refused', async (code) => expect(await isRefused(code)).toBe(true))

test.each([
  'throw new Error(`The job ${name} stopped`)',
  "console.error('The reader failed')",
  "database.prepare('select name from players')",
  "const query = 'SELECT name FROM players WHERE id = ?'",
  "const state = 'awaits-dice', code = t('phone.send')",
  "const headers = { 'Content-Type': 'text/csv; charset=utf-8', Authorization: `Bearer ${token}` }",
  "if (event.key === 'Delete') close()",
  'const style = { transform: `rotate(${turn}deg) scale(2)` }',
  "type Stage = 'Going on'",
  `<p class="paper stack" :class="{ 'very large': isLarge }">{{ t('phone.send') }} · 3 × 4</p>`,
  '<span translate="no">Strike<s>out</s></span>',
  '<h1>Strikeout</h1>',
])('%s is allowed', async (code) => expect(await isRefused(code)).toBe(false))
