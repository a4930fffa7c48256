import { readFileSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import { parseDictionary } from '../../../src/main/dictionary/dictionary.ts'
import { previewImport } from '../../../src/main/dictionary/import.ts'
import { lookUp } from '../../../src/main/dictionary/lookup.ts'

const preview = (files) =>
  previewImport(Object.entries(files).map(([name, content]) => ({ name, bytes: Buffer.from(content) })))

function wordsOf({ compiled }) {
  const { root, step, isWord } = parseDictionary(compiled)
  const below = (node, word) =>
    node < 0
      ? []
      : [
          ...(isWord(node) ? [word] : []),
          ...[...'abcdefghijklmnopqrstuvwxyz'].flatMap((next) => below(step(node, next), word + next)),
        ]
  return below(root, '').join(' ')
}

test.each([
  ['list', 'a.txt', 'spare\r\nquit\r\n\r\ncafé\r\nspare'],
  ['list', 'a.txt', 'SPARE\nQUIT\nCAFÉ'],
  ['list', 'a.txt', 'Spare\nQuit\nCafé'],
  ['list', 'a.txt', 'spare quit café'],
  ['list', 'a.txt', 'spare, quit,\ncafé'],
  ['list', 'a.txt', 'spare;quit\ncafé;spare'],
  ['list', 'a.txt', 'spare\tquit\tcafé'],
  ['list', 'a.txt', 'club words:\n1. spare\n2. quit\n3. café'],
  ['list', 'a.txt', 'Our club word list\n\n• spare\n• quit\n• café'],
  ['list', 'a.txt', '# a comment\n"spare"\n"quit"\n"café"'],
  ['list', 'a.txt', 'spare 120\nquit 80\ncafé 7'],
  ['list', 'custom.dic', 'spare\nquit\ncafé'],
  ['csv', 'a.csv', 'word\nspare\nquit\ncafé'],
  ['csv', 'a.csv', 'Entry,,Notes\nword,level,meaning\nspare,1,extra\nquit,1,stop\ncafé,2,bistro'],
  ['csv', 'a.csv', 'spare,12\nquit,8\ncafé,7'],
  ['csv', 'a.csv', 'spare,adjective\nquit,verb\ncafé,noun'],
  [
    'csv',
    'a.csv',
    'sep=;\nClub list;;\n;;\nlevel;Word;french\neasy;spare;libre\nhard;quit;quitter\neasy;café;bistro',
  ],
  ['csv', 'a.csv', 'word,definition\nspare,"extra,\nleft over"\nquit,to stop\ncafé,"a ""small"" restaurant"'],
  ['csv', 'a.csv', '1,spare,left over\n2,quit,to stop\n3,café,a small restaurant'],
  [
    'lexicon',
    'a.txt',
    'SPARE meager [adj SPARER, SPAREST]\nQUIT to end, stop [v QUITS]\nCAFE a restaurant [n -S]',
  ],
  [
    'lexicon',
    'a.txt',
    'Club Words (2019), with definitions.\n\nSPARE\tleft over\nQUIT\tto stop\nCAFE\ta restaurant',
  ],
  ['lexicon', 'a.txt', 'spare - extra\nquit - stop, leave\ncafé - restaurant'],
  ['lexicon', 'a.txt', 'spare: extra\nquit: stop\ncafé: restaurant'],
])('%s in %s: %j', (kind, name, text) => {
  const result = preview({ [name]: text })
  expect([result.kind, wordsOf(result), result.count]).toEqual([kind, 'cafe quit spare', 3])
})

test('WORD is only a heading where there is a table under it', () => {
  expect(wordsOf(preview({ 'a.txt': 'word\nspare' }))).toBe('spare word')
  expect(wordsOf(preview({ 'a.txt': 'spare,word,quit' }))).toBe('quit spare word')
  expect(wordsOf(preview({ 'a.txt': 'ant,bee\nterm,cow\ndog,elk' }))).toBe('ant bee cow dog elk term')
})

test('says what was skipped and why', () => {
  const result = preview({
    'club.txt': "spare\nmay\nMay\nParis\nRome\nNASA\nx-ray\ndon't\netc.\nice cream\nb2b\na",
  })
  expect(result).toMatchObject({ label: 'club', count: 2, sample: ['spare', 'may'] })
  expect(result.skipped[0]).toEqual({
    reason: 'Capitalised, so a name',
    count: 2,
    examples: ['Paris', 'Rome'],
  })
  const rest = result.skipped.slice(1).map(({ examples }) => examples.join())
  expect(rest.sort()).toEqual(['NASA', 'a', 'b2b', "don't", 'etc.', 'ice cream', 'x-ray'])
})

test('an import keeps its definitions, and learns which words are everyday or offensive', () => {
  const result = preview({ 'a.txt': 'ZA pizza [n -S]\nHOUSE a home [n -S]\nSHIT an oath [n -S]' })
  const dictionary = parseDictionary(result.compiled)
  expect(lookUp('za', dictionary).definitions[0]).toEqual({ word: 'za', text: 'pizza [n -S]' })
  expect([dictionary.commonness('house'), dictionary.isOffensive('shit')]).toEqual([1, true])
  expect([result.defined, result.sample]).toEqual([3, ['za', 'house']])
})

describe('Hunspell', () => {
  const aff = `SET ISO8859-1
    NEEDAFFIX ~
    FORBIDDENWORD !
    PFX U Y 1
    PFX U 0 un .
    SFX S Y 2
    SFX S y ies [^aeiou]y
    SFX S 0 s [^y]
    SFX R N 1
    SFX R 0 er/S .`

  test('makes the forms that the affixes allow', () => {
    const dic = Buffer.from('6\ntry/S\nlock/USR\ncaf\xe9\tpo:noun\nscissor/~S\nunlocks/!\nParis/S', 'latin1')
    const result = preview({ 'x.aff': aff, 'x.dic': dic })
    expect([result.kind, wordsOf(result)]).toEqual([
      'hunspell',
      'cafe lock locker lockers locks scissors tries try unlock',
    ])
  })

  test.each([
    ['FLAG long\nSFX Aa Y 1\nSFX Aa 0 s .', 'cat/BbAa'],
    ['FLAG num\nSFX 12 Y 1\nSFX 12 0 s .', 'cat/1,12'],
    ['AF 2\nAF X\nAF S\nSFX S Y 1\nSFX S 0 s .', 'cat/2'],
  ])('reads flags as in %j', (affixes, stem) => {
    expect(wordsOf(preview({ 'x.dic': `1\n${stem}`, 'x.aff': affixes }))).toBe('cat cats')
  })

  test('reads a whole real dictionary', () => {
    const read = (ending) => readFileSync(`node_modules/dictionary-en/index.${ending}`)
    const { has, count } = parseDictionary(preview({ 'en.dic': read('dic'), 'en.aff': read('aff') }).compiled)
    expect(count).toBeGreaterThan(70_000)
    expect(['unhappiest', 'reworking', 'ponies', 'london', 'ponys'].filter(has)).toEqual([
      'unhappiest',
      'reworking',
      'ponies',
    ])
  })
})

test.each([
  [{ 'a.csv': 'word,level,definition' }, 'There are no words in it'],
  [{ 'a.txt': '' }, 'a.txt: There are no words in it'],
  [{ 'a.txt': '12\n34\nx-ray' }, 'no words in it that count (has a hyphen: "x-ray")'],
  [{ 'a.txt': 'spare\0\x01\x02quit\n' }, 'a.txt: This is a binary file'],
  [{ 'a.dic': '1\ncat/S' }, 'needs its .aff file'],
  [{ 'a.dic': '1\ncat/S', 'a.aff': '' }, 'The .aff file is empty'],
  [{ 'a.dic': '1\ncat/S', 'a.aff': 'SFX T Y 1\nSFX T 0 s .' }, 'belongs to another dictionary'],
  [{ 'a.aff': 'SET UTF-8' }, 'needs its .dic file'],
  [{ 'a.txt': 'cat', 'b.txt': 'dog' }, 'Choose one word list'],
])('refuses %j', (files, cause) => expect(() => preview(files)).toThrow(cause))
