import { readFileSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import { parseDictionary } from '../../../src/main/dictionary/dictionary.ts'
import { previewImport, skipWarning } from '../../../src/main/dictionary/import.ts'
import { lookUp } from '../../../src/main/dictionary/lookup.ts'
import { english } from '../../../src/shared/messages/words.ts'

const preview = (files, choices?) =>
  previewImport({
    files: Object.entries(files).map(([name, content]) => ({ name, bytes: Buffer.from(content) })),
    choices,
  })

function wordsOf({ compiled }) {
  const { root, step, isWord } = parseDictionary(compiled)
  const below = (node, word) =>
    node < 0
      ? []
      : [
          ...(isWord(node) ? [word] : []),
          ...[...'abcdefghijklmnopqrstuvwxyzñ'].flatMap((next) => below(step(node, next), word + next)),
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
  [
    'lexicon',
    'a.txt',
    '#separator:tab\n#deck column:1\nSpelling\tspare\textra\nVerbs\tquit\tstop\nFood\tcafé\tbistro',
  ],
  [
    'lexicon',
    'a.txt',
    '#separator:Tab\n#guid column:1\n#notetype column:2\n#x1\tBasic\tspare\textra\nb\tBasic\tquit\tstop\nc\tBasic\tcafé\tbistro',
  ],
  [
    'lexicon',
    'a.txt',
    '<b>spare</b>\tleft over\n"<span style=""color: red"">quit</span>&nbsp;"\tto stop\ncaf&eacute;<br>[sound:a.mp3]\ta bistro',
  ],
  ['lexicon', 'a.txt', 'spare\tleft over;quit\tto stop; to leave;café\ta bistro;'],
  ['csv', 'a.txt', 'spare,left over;quit,to stop;café,a small restaurant'],
  ['csv', 'a.csv', '#separator:tab,,\n#deck column:1,,\nOne,spare,extra\nTwo,quit,stop\nSix,café,bistro'],
  ['csv', 'a.csv', 'Front,Back\nspare,extra\nquit,stop\ncafé,bistro'],
  ['csv', 'a.csv', 'easy,spare\neasy,quit\nhard,café'],
  [
    'csv',
    'a.md',
    '| Word | Meaning |\n| --- | --- |\n| **spare** | extra |\n| quit | stop |\n| café | bistro |',
  ],
  ['list', 'a.txt', 'spare 900\nmr. 800\nquit 70\netc. 60\ncafé 7'],
  ['list', 'a.txt', 'spare, mr., quit, café.'],
  ['list', 'a.txt', 'spare.\nquit.\ncafé.'],
  ['lexicon', 'a.txt', 'spare - extra\netc. - and so on\nquit - stop\ncafé - bistro'],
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
    reason: { code: 'dictionary.skippedName' },
    count: 2,
    examples: ['Paris', 'Rome'],
  })
  const rest = result.skipped.slice(1).map(({ examples }) => examples.join())
  expect(rest.sort()).toEqual(['NASA', 'a', 'b2b', "don't", 'etc.', 'ice cream', 'x-ray'])
})

test('a spreadsheet’s TRUE and FALSE are words', () => {
  expect(wordsOf(preview({ 'a.csv': 'spare\nTRUE\nFALSE\nNASA' }))).toBe('false spare true')
  expect(wordsOf(preview({ 'a.csv': 'Spare\nTRUE\nFALSE' }))).toBe('false spare true')
})

describe('the language', () => {
  test.each([
    ['de', 'Bär schön schon Straße', 'baer schoen schon strasse'],
    ['de', 'Haus Maus laufen', 'haus laufen maus'],
    ['de', 'BÄR STRAßE TÜR', 'baer strasse tuer'],
    ['de', 'bär', 'baer'],
    ['fr', 'été cœur cinq', 'cinq coeur ete'],
    ['fr', 'CINQ COQ CHEVAL ETE', 'cheval cinq coq ete'],
    ['es', 'año ano árbol', 'ano arbol año'],
    ['en', 'café piñata naïve house dog quick', 'cafe dog house naive pinata quick'],
    ['en', 'café table chair window', 'cafe chair table window'],
    ['en', 'zzqa blorft', 'blorft zzqa'],
    ['en', 'människa två sjö återigen', 'aterigen manniska sjo tva'],
  ])('is %s for %s', (language, words, spelt) => {
    for (const form of ['NFC', 'NFD']) {
      const result = preview({ 'a.txt': words.replaceAll(' ', '\n').normalize(form) })
      expect([result.language, parseDictionary(result.compiled).language]).toEqual([language, language])
      expect(wordsOf(result)).toBe(spelt)
    }
  })

  test('can be chosen', () => {
    expect(wordsOf(preview({ 'a.txt': 'schön\nschon' }, { language: 'en' }))).toBe('schon')
  })

  test('keeps each way that a word is written, and its own definitions', () => {
    const result = preview({ 'a.csv': 'mot;définition\ncote;une note\ncôté;un flanc\nété;une saison' })
    const dictionary = parseDictionary(result.compiled)
    expect(['cote', 'ete'].map(dictionary.spellingsOf)).toEqual([['cote', 'côté'], ['été']])
    expect(lookUp('ETE', dictionary).definitions).toEqual([{ word: 'été', text: 'une saison' }])
  })

  test('is refused with the rest of a damaged file', () => {
    const { compiled } = preview({ 'a.txt': 'año\nniña' })
    for (let length = 0; length < compiled.length; length++)
      expect(() => parseDictionary(compiled.subarray(0, length))).toThrow('damaged')
  })
})

describe('choices', () => {
  const pairs = { 'a.csv': 'english,deutsch\nhouse,Haus\nrun,laufen' }

  test('of column and rows', () => {
    expect(preview(pairs).grid).toMatchObject({ columns: [0, 1], rows: { length: 3 } })
    const chosen = preview(pairs, { columns: [1], rows: { 0: false }, keepCapitalised: true })
    expect([wordsOf(chosen), chosen.cases]).toEqual(['haus laufen', { keepCapitalised: true }])
    expect(chosen.grid.rows[0]).toEqual({ cells: ['english', 'deutsch'], isTaken: false })
  })

  test('can take back what looked like a heading', () => {
    const files = { 'a.csv': 'word\nspare' }
    expect([wordsOf(preview(files)), wordsOf(preview(files, { rows: { 0: true } }))]).toEqual([
      'spare',
      'spare word',
    ])
  })

  test('are still offered when they give no words', () => {
    expect(preview(pairs, { columns: [] })).toMatchObject({ count: 0, grid: { rows: { length: 3 } } })
  })
})

test('warns when much of a list is skipped, but not for its headings', () => {
  expect(english.say(skipWarning(preview({ 'a.txt': 'House\nMouse\nrun' })))).toMatch(
    /^2 of its 3 entries were skipped. Capitalised.*"House"/,
  )
  expect(skipWarning(preview({ 'a.txt': '# one\n# two\nspare' }))).toBeUndefined()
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

  test.each([
    ['un/~', 's', 'lock locks unlocks'],
    ['un', 's/~', 'lock unlock unlocks'],
    ['un/~', 's/~', 'lock'],
    ['un/T', 's', 'lock locks unlock unlocked unlocks'],
  ])('an affix that needs another is served from the other end: %s and %s', (prefix, suffix, words) => {
    const affixes = `NEEDAFFIX ~\nPFX U Y 1\nPFX U 0 ${prefix} .\nSFX S Y 1\nSFX S 0 ${suffix} .\nSFX T Y 1\nSFX T 0 ed/~ .`
    expect(wordsOf(preview({ 'x.dic': '1\nlock/US', 'x.aff': affixes }))).toBe(words)
  })

  test('keeps German nouns, unless told not to', () => {
    const files = { 'de.dic': '3\nHaus\nlaufen\nADAC', 'de.aff': 'SET UTF-8\nLANG de_DE' }
    expect(wordsOf(preview(files))).toBe('haus laufen')
    expect(wordsOf(preview(files, { keepCapitalised: false }))).toBe('laufen')
  })

  test('goes by the encoding that the .aff file declares', () => {
    expect(
      wordsOf(preview({ 'x.dic': Buffer.from('1\nc\xbdur', 'latin1'), 'x.aff': 'SET ISO8859-15' })),
    ).toBe('coeur')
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
  [{ 'a.txt': '' }, 'a.txt: There are no words in it'],
  [{ 'a.dic': '1\ncat', 'a.aff': 'SET ISCII-DEVANAGARI' }, 'is not supported'],
  [{ 'a.txt': 'spare\0\x01\x02quit\n' }, 'a.txt: This is a binary file'],
  [{ 'a.dic': '1\ncat/S' }, 'needs its .aff file'],
  [{ 'a.dic': '1\ncat/S', 'a.aff': '' }, 'The .aff file is empty'],
  [{ 'a.dic': '1\ncat/S', 'a.aff': 'SFX T Y 1\nSFX T 0 s .' }, 'belongs to another dictionary'],
  [{ 'a.aff': 'SET UTF-8' }, 'needs its .dic file'],
  [{ 'a.txt': 'cat', 'b.txt': 'dog' }, 'Choose one word list'],
])('refuses %j', (files, cause) => expect(() => preview(files)).toThrow(cause))
