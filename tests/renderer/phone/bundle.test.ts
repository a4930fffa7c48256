import { build } from 'vite'
import { beforeAll, expect, test } from 'vitest'
import { areasLeftOut, phonePage } from '../../../scripts/phone-page.ts'
import { builtIns } from './newer-built-ins.ts'

let script: string
let styles: string
let page: string
/** What is left of each module after tree shaking, by its file. */
let modules: [string, string][]

beforeAll(async () => {
  const config = phonePage()
  // Vitest's own setting would bring in Vue's development build.
  const define = { 'process.env.NODE_ENV': '"production"' }
  const { output } = await build({ ...config, define, build: { ...config.build, write: false } })
  const chunks = output.filter(({ type }) => type === 'chunk')
  const asset = (ending: string) => String(output.find(({ fileName }) => fileName.endsWith(ending)).source)
  script = chunks.map(({ code }) => code).join('\n')
  modules = chunks.flatMap((chunk) => Object.entries(chunk.modules).map(([id, { code }]) => [id, code ?? '']))
  ;[styles, page] = [asset('.css'), asset('.html')]
})

test('it has no lookbehind, which no build can rewrite for iOS 15', () => {
  expect(modules.filter(([, code]) => /\(\?<[=!]/.test(code)).map(([id]) => id)).toEqual([])
})

test('our code calls nothing that iOS 15 lacks, unless the page fills it in', () => {
  const older = new Set(builtIns.filter(({ isNewer }) => !isNewer).map(({ path }) => path.at(-1)))
  const newer = new Set(builtIns.map(({ path }) => path.at(-1)).filter((name) => !older.has(name)))
  expect([...newer]).toEqual(expect.arrayContaining(['toSorted', 'groupBy', 'findLast', 'at']))
  const filledIn = ['at', 'findLastIndex', 'hasOwn']
  const calls = modules
    .filter(([id]) => !id.includes('node_modules'))
    .flatMap(([id, code]) => [...code.matchAll(/\.(\w+)\(/g)].map(([, name]) => ({ id, name })))
  expect(calls.length).toBeGreaterThan(100)
  expect(calls.filter(({ name }) => newer.has(name) && !filledIn.includes(name))).toEqual([])
})

test('its colours need no light-dark(), and a browser that cannot run it is told so', () => {
  expect(styles).toContain('prefers-color-scheme')
  expect(styles).not.toContain('light-dark(')
  expect(page).toMatch(/<div id="app">\s*<div[^>]*><p lang="en">This page needs JavaScript, and iOS 15/)
})

test('it stays small, and has the messages that it says', () => {
  expect(
    modules.filter(([id, code]) => code && /\/zod\/|\/games\/registry/.test(id)).map(([id]) => id),
  ).toEqual([])
  const code = modules.filter(([id]) => !id.includes('/messages/')).map(([, code]) => code)
  expect(code.join('').length).toBeLessThan(800_000)
  const areas = areasLeftOut.map((file) => file.replace(/-(.)/, (_, letter) => letter.toUpperCase()))
  expect(script.match(new RegExp(`["'\`](${areas.join('|')})\\.\\w+["'\`]`, 'g'))).toBeNull()
})
