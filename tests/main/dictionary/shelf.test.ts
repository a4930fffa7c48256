import { mkdtempSync, readdirSync, readFileSync, rmSync, truncateSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { expect, test as base } from 'vitest'
import { Shelf } from '../../../src/main/dictionary/shelf.ts'

const test = base.extend('folder', ({ task }, { onCleanup }) => {
  const folder = mkdtempSync(join(tmpdir(), `strikeout-${task.id}-`))
  onCleanup(() => rmSync(folder, { recursive: true }))
  return folder
})

test('keeps a built-in dictionary once', ({ folder }) => {
  const shelf = new Shelf(folder)
  const kept = shelf.keep('en-gb')
  expect(shelf.keep('en-gb')).toEqual(kept)
  expect(readdirSync(folder)).toEqual([`${kept.hash}.dict`])
  expect([kept.label, shelf.open(kept.hash).has('colour')]).toEqual(['UK English', true])
})

test('a kept list outlives its file, and the same words have the same hash', ({ folder }) => {
  const shelf = new Shelf(join(folder, 'shelf'))
  const list = join(folder, 'club.txt')
  const keep = (text) => (writeFileSync(list, text), shelf.keep(list))
  const first = keep('spare\nquit')
  expect(keep('QUIT, SPARE')).toEqual(first)
  expect(keep('other').hash).not.toBe(first.hash)
  expect(() => keep('12\n34\nx-ray')).toThrow('no words in it that count. Has a hyphen: "x-ray"')
  rmSync(list)
  expect(shelf.open(first.hash).has('quit')).toBe(true)
  expect(() => shelf.keep(list)).toThrow('club.txt: there is no such file')
})

test('a damaged copy never judges, and keeping it again mends it', ({ folder }) => {
  const shelf = new Shelf(folder)
  const { hash } = shelf.keep('en-us')
  const bytes = readFileSync(shelf.fileOf(hash))
  bytes[5000] ^= 1
  writeFileSync(shelf.fileOf(hash), bytes)
  expect(() => shelf.open(hash)).toThrow('damaged')
  shelf.keep('en-us')
  expect(shelf.open(hash).has('spare')).toBe(true)
})

test('refuses an outsized list, and a hash that is a path', ({ folder }) => {
  const list = join(folder, 'huge.txt')
  writeFileSync(list, 'spare')
  truncateSync(list, 101 * 1024 * 1024)
  expect(() => new Shelf(folder).keep(list)).toThrow('at most 100 MB')
  expect(() => new Shelf(folder).open('../ledger')).toThrow('not the hash')
})
