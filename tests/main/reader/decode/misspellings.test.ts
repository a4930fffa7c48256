import { expect, test } from 'vitest'
import { openDictionary } from '../../../../src/main/dictionary/dictionary.ts'
import { slipBetween } from '../../../../src/main/reader/decode/slips.ts'
import { readPhoto } from '../../../../src/main/reader/process/read.ts'
import { weighDoubts } from '../../../../src/shared/doubts/doubts.ts'
import { resolveRules } from '../../../../src/shared/rules.ts'
import { drawSheet } from '../../../support/sheets.ts'
import { wordTask } from './frames.ts'

test.each([
  ['letter', 'leter', 'doubling'],
  ['until', 'untill', 'doubling'],
  ['rabbit', 'rabbet', 'vowel'],
  ['friend', 'frend', 'dropped'],
  ['field', 'feild', 'swapped'],
  ['went', 'whent', 'added'],
  ['cat', 'kat', 'changed'],
  ['cat', 'cat', undefined],
  ['because', 'becos', undefined],
])('%s written as %s is this slip: %s', (word, text, slip) => expect(slipBetween(word, text)).toBe(slip))

const task = wordTask('letts/dinre/anert/pplea/sosch')
const dictionary = openDictionary(task.dictionaryFile)
/** Each is one slip from a word of the board. */
const misspelt = ['leter', 'aple', 'teech', 'streat', 'pannel', 'lern', 'speach', 'haert']
const spelt = ['dinner', 'paint', 'sleep', 'letters']

test.each(['capitals', 'print', 'child'])(
  'misspelt words in %s lead as written, and never score',
  async (style) => {
    const written = [...misspelt, ...spelt]
    const { jpeg } = await drawSheet({ entries: written, style })
    const { entries } = await readPhoto({ image: jpeg, task, names: [], reader: 'model' }, () => {})
    const read = entries.map(({ text, sure }, id) => ({ id, text, unsure: !sure, machineRead: true }))
    // The other list would draw each misspelling towards its word.
    const others = ['letter', 'apple', 'teach', 'street'].map((text, at) => ({ id: 100 + at, text }))
    const round = {
      setup: { game: 'boggle', edition: 'big', board: task.board },
      rules: resolveRules('boggle'),
      players: [
        { id: 0, name: 'North', entries: read },
        { id: 1, name: 'South', entries: others },
      ],
    }
    const doubts = weighDoubts(round, dictionary, { readings: new Map(entries.entries()) })
    expect(read.map(({ id, text }) => doubts.get(id)?.text ?? text)).toEqual(written)
    expect(entries.slice(0, misspelt.length).filter(({ sure }) => sure)).toEqual([])
  },
)
