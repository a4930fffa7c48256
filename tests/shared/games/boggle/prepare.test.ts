import fc from 'fast-check'
import { expect, test } from 'vitest'
import { builtInFile } from '../../../../src/main/dictionary/built-in.ts'
import { openDictionary } from '../../../../src/main/dictionary/dictionary.ts'
import { makeBoardText, parseBoard } from '../../../../src/shared/games/boggle/board.ts'
import { makeWordBoard } from '../../../../src/shared/games/boggle/prepare/word-board.ts'
import { solveBoard } from '../../../../src/shared/games/boggle/solve.ts'
import { judgeRound } from '../../../../src/shared/games/judge.ts'
import { worksheetOf } from '../../../../src/shared/games/worksheets.ts'
import { english } from '../../../../src/shared/messages/words.ts'
import { resolveRules } from '../../../../src/shared/rules.ts'

const lists = {
  en: 'because friend Queen quiet water house garden little night light could their where every after Narnia café',
  de: 'Bär schön Straße Quelle Tür Haus Schule lesen Mädchen grün Wasser spielen Fuß Apfel',
  fr: 'été école cœur garçon coq quatre maison élève forêt chien lire rouge Noël frère',
  es: 'año niño queso canción árbol casa mañana leer perro agua pingüino sueño rojo día',
}
const dictionaryOf = (language) => openDictionary(builtInFile(language === 'en' ? 'en-us' : language))

function prepare(words, { language = 'en', edition = 'boggle', seed = 1 } = {}) {
  const { minLength } = resolveRules('boggle', {}, edition)
  return makeWordBoard({ words, edition, language, minLength, seed }, dictionaryOf(language))
}

test.each([
  ['en', 'boggle'],
  ['de', 'boggle'],
  ['fr', 'big'],
  ['es', 'super-big'],
])(
  'in %s on %s, each placed word is on its board, and the answer key scores in full',
  (language, edition) => {
    const dictionary = dictionaryOf(language)
    const words = fc.shuffledSubarray(lists[language].split(' '), { minLength: 5 })
    const holds = (words, seed) => {
      const { setup, placed, left, everyday } = prepare(words, { language, edition, seed })
      expect([...placed, ...left.map(({ word }) => word)].sort()).toEqual(words.toSorted())
      expect(parseBoard(makeBoardText(setup.board), edition, language)).toEqual(setup)
      expect(placed.length).toBeGreaterThanOrEqual(3)
      expect(everyday).toBeGreaterThanOrEqual(2 * setup.board.length)

      const rules = resolveRules('boggle', { targetWords: placed }, edition)
      const judge = (texts) => {
        const players = [{ id: 1, name: 'Pupil', entries: texts.map((text, id) => ({ id, text })) }]
        return judgeRound({ setup, rules, players }, dictionary).players[0].entries
      }
      expect(judge(placed)).toMatchObject(placed.map(() => ({ verdict: 'scored', isTarget: true })))
      const unplaced = left.filter(({ reason }) => reason.code === 'prepare.noRoom').map(({ word }) => word)
      expect(judge(unplaced)).toMatchObject(unplaced.map(() => ({ verdict: 'not-on-board' })))

      const key = judge(
        worksheetOf(setup)
          .keyOf({ setup, rules, seats: [] }, dictionary)
          .flatMap(({ answers }) => answers),
      )
      expect(key.filter(({ verdict }) => verdict !== 'scored')).toEqual([])
      expect(key.filter(({ isTarget }) => isTarget)).toHaveLength(placed.length)
      const offensive = solveBoard(setup.board, dictionary, rules).filter(({ word }) =>
        dictionary.isOffensive(word),
      )
      expect(offensive.filter(({ word }) => dictionary.isEveryday(word))).toEqual([])
    }
    fc.assert(fc.property(words, fc.nat(), holds), { seed: 23, numRuns: 2, endOnFailure: true })
  },
)

test('words that were taken from one board all find room again', () => {
  const dictionary = dictionaryOf('en')
  const words = solveBoard(parseBoard('strieankploemdut').board, dictionary, { minLength: 5 })
    .map(({ word }) => word)
    .filter((word) => dictionary.isEveryday(word))
    .slice(0, 12)
  expect(prepare(words).placed).toEqual(words)
})

test('each word that no board can have says why, and a word is placed once however it is written', () => {
  const { placed, left } = prepare([
    'Café',
    'cafe',
    'at',
    "don't",
    'Iraq',
    'r2d2',
    'grass',
    'internationalisation',
  ])
  expect(placed).toEqual(['Café'])
  expect(left.map(({ word, reason }) => `${word}: ${english.say(reason)}`)).toEqual([
    'at: A word needs 3 letters or more',
    "don't: Words with an apostrophe do not count",
    'Iraq: The Qu die gives no Q without its U',
    'r2d2: It has a sign that no die shows',
    'grass: It would put a word that may offend on the board',
    'internationalisation: It has more letters than the board',
  ])
})
