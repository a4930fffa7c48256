import { expect, test } from 'vitest'
import { builtInFile } from '../../../../src/main/dictionary/built-in.ts'
import { makeDecoder } from '../../../../src/main/reader/decode/decoder.ts'
import { readPhoto } from '../../../../src/main/reader/process/read.ts'
import { parseBoard } from '../../../../src/shared/games/boggle/board.ts'
import { drawSheet } from '../../../support/sheets.ts'
import { framesOf } from './frames.ts'

const boards = { de: 'schb/fnoa/uret/ssuk', fr: 'cote/rael/nisu/demp', es: 'caña/snao/oiño/relt' }
const taskIn = (language) => ({
  kind: 'words',
  language,
  board: parseBoard(boards[language], undefined, language).board,
  dictionaryFile: builtInFile(language),
  extraWords: [],
})
const read = (language, ...parts) => makeDecoder(taskIn(language)).choose(framesOf(...parts))

test('BÄR and BAER are one reading, shown as it was written', () => {
  expect(read('de', 'bär')).toMatchObject({ text: 'bär', sure: true })
  expect(read('de', 'baer')).toMatchObject({ text: 'baer', sure: true })
  const { candidates } = read('de', 'b', { ä: 0.6, a: 0.4 }, { _: 0.6, e: 0.4 }, 'r')
  expect(candidates.filter(({ text }) => ['bär', 'baer'].includes(text))).toHaveLength(1)
})

test.each([
  ['de', ['sch', { ö: 0.7, o: 0.3 }, 'n'], ['schön', 'schon']],
  ['es', ['ca', { ñ: 0.7, n: 0.3 }, 'a'], ['caña', 'cana']],
])('an unclear mark that parts two words is not sure, in %s', (language, parts, both) => {
  const { text, alternatives, sure } = read(language, ...parts)
  expect([[text, alternatives[0]].sort(), sure]).toEqual([both.toSorted(), false])
})

test('an accent that the dice ignore is no doubt', () => {
  expect(read('fr', 'c', { ó: 0.5, o: 0.5 }, 't', { é: 0.5, e: 0.5 })).toMatchObject({
    text: 'cote',
    sure: true,
  })
})

test.each([
  ['de', 'print', ['schön', 'schon', 'bär', 'fuß', 'für']],
  ['de', 'capitals', ['schön', 'schon', 'bär', 'für']],
  ['es', 'print', ['año', 'niño', 'caña', 'cana']],
])('marked letters are read from a photo, in %s %s', async (language, style, entries) => {
  const { jpeg } = await drawSheet({ entries, style })
  const reading = await readPhoto(
    { image: jpeg, task: taskIn(language), names: [], reader: 'model' },
    () => {},
  )
  expect(reading.entries.map(({ text }) => text)).toEqual(entries)
})
