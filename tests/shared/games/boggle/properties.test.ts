import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { boggleSetup, makeBoardText, parseBoard } from '../../../../src/shared/games/boggle/board.ts'
import { boardWarning, shakeBoard } from '../../../../src/shared/games/boggle/editions.ts'
import { makeLexicon, withRulings } from '../../../../src/shared/games/boggle/lexicon.ts'
import { findPath } from '../../../../src/shared/games/boggle/path.ts'
import { solveBoard } from '../../../../src/shared/games/boggle/solve.ts'
import { editionNames } from '../../../../src/shared/games/names.ts'
import { judgeRound } from '../../../../src/shared/games/judge.ts'
import { languageNames } from '../../../../src/shared/languages/names.ts'
import { languages, possibleFaces } from '../../../../src/shared/languages/registry.ts'
import { resolveRules } from '../../../../src/shared/rules.ts'
import { worded } from '../../../support/verdicts.ts'
import { isChain, naiveSpells, seeded } from './naive.ts'

// Few letters, so that random words are often on the board, also by long chains and two-letter faces.
// Each language's marked letters come with the faces that spell them, as the rules give them.
const alphabets = {
  en: { faces: ['u'], marked: { é: 'e', ü: 'u' } },
  de: { faces: ['u', 's'], marked: { é: 'e', ü: 'ue', ß: 'ss' } },
  fr: { faces: ['u', 'q', 'o'], marked: { é: 'e', ü: 'u', œ: 'oe' } },
  es: { faces: ['u', 'q', 'n', 'ñ'], marked: { é: 'e', ü: 'u', ñ: 'ñ' } },
}

describe.each(languageNames)('in %s', (language) => {
  const { faces, marked } = alphabets[language]
  const naiveSpelling = (text) => Array.from(text, (letter) => marked[letter] ?? letter).join('')
  const face = fc.constantFrom(...'thethe', 'th', 'he', 'qu', '#', ...faces)
  const boards = fc.constantFrom(16, 25, 36).chain((n) => fc.array(face, { minLength: n, maxLength: n }))
  const written = fc
    .array(fc.constantFrom(...'thethethe', 'qu', 'q', ...faces, ...Object.keys(marked)), {
      minLength: 1,
      maxLength: 11,
      size: 'max',
    })
    .map((parts) => parts.join(''))
  const word = written.map(naiveSpelling)
  const words = fc.uniqueArray(word, { maxLength: 40, size: 'max' })

  test('the solver finds what a naive search finds, each by a real chain', () => {
    fc.assert(
      fc.property(boards, words, fc.integer({ min: 2, max: 5 }), (board, list, minLength) => {
        const found = solveBoard(board, makeLexicon(list, language), { minLength })
        const expected = list.filter((text) => text.length >= minLength && naiveSpells(board, text))
        expect(found.map((each) => each.word)).toEqual(expected.sort())
        expect(found.every((each) => isChain(board, each.path, each.word))).toBe(true)
      }),
      { numRuns: 150, seed: 1 },
    )
  })

  test('findPath agrees with a naive search', () => {
    fc.assert(
      fc.property(boards, word, (board, text) => {
        const path = findPath(board, text)
        expect(path ? isChain(board, path, text) : false).toBe(naiveSpells(board, text))
      }),
      { numRuns: 500, seed: 1 },
    )
  })

  test('a lexicon with rulings is the lexicon of the words that remain', () => {
    fc.assert(
      fc.property(boards, words, words, (board, list, allowed) => {
        const refused = list.filter((text, at) => at % 3 === 0 && !allowed.includes(text))
        const rulings = new Map([
          ...allowed.map((text) => [text, 'allow']),
          ...refused.map((text) => [text, 'refuse']),
        ])
        const ruled = withRulings(makeLexicon(list, language), rulings)
        const plain = makeLexicon(
          [...list, ...allowed].filter((text) => !refused.includes(text)),
          language,
        )
        expect(solveBoard(board, ruled, { minLength: 2 })).toEqual(solveBoard(board, plain, { minLength: 2 }))
        expect([...list, ...allowed].map(ruled.has)).toEqual([...list, ...allowed].map(plain.has))
      }),
      { seed: 1 },
    )
  })

  test('every verdict is the first of the rules that applies', () => {
    const picks = fc.array(fc.array(fc.nat(), { maxLength: 15 }), { minLength: 1, maxLength: 4 })
    fc.assert(
      fc.property(
        boards,
        fc.array(written, { minLength: 1, maxLength: 20, size: 'max' }),
        picks,
        (board, texts, hands) => {
          // Each word may be written with its marks or as the dice spell it.
          const list = [...texts, ...texts.map(naiveSpelling)]
          const known = texts.filter((_, at) => at % 4 !== 0)
          const lists = hands.map((hand) => hand.map((pick) => list[pick % list.length]))
          function verdictOf(own, at) {
            const text = naiveSpelling(own[at])
            const spelt = (texts) => texts.map(naiveSpelling)
            if (text.length < 3) return 'too-short'
            if (!naiveSpells(board, text)) return 'not-on-board'
            if (!spelt(known).includes(text)) return 'not-a-word'
            if (spelt(own).indexOf(text) < at) return 'repeat'
            return lists.some((other) => other !== own && spelt(other).includes(text)) ? 'shared' : 'scored'
          }
          const players = lists.map((own, id) => {
            return { id, name: `P${id}`, entries: own.map((text, at) => ({ id: 100 * id + at, text })) }
          })
          const setup = { game: 'boggle', edition: 'boggle', board, language }
          const result = judgeRound(
            { setup, rules: resolveRules('boggle'), players },
            makeLexicon(known, language),
          )
          expect(result.players.map(({ entries }) => entries.map(({ verdict }) => verdict))).toEqual(
            lists.map((own) => own.map((_, at) => verdictOf(own, at))),
          )
        },
      ),
      { numRuns: 150, seed: 1 },
    )
  })

  test('any text gets a verdict and a reason', () => {
    fc.assert(
      fc.property(boards, fc.string({ unit: 'binary' }), (board, text) => {
        const players = [{ id: 0, name: 'North', entries: [{ id: 0, text }] }]
        const round = {
          setup: { game: 'boggle', edition: 'boggle', board, language },
          rules: resolveRules('boggle'),
          players,
        }
        expect(worded(judgeRound(round, makeLexicon([]))).players[0].entries[0].reason).toMatch(/^[A-Z]/)
      }),
      { seed: 1 },
    )
  })

  test.each(editionNames)('a shaken %s board survives being typed, and raises no warning', (edition) => {
    const random = seeded(1)
    const seen = new Set()
    for (let round = 0; round < 200; round++) {
      const setup = boggleSetup(shakeBoard(edition, random, language), edition, language)
      expect(parseBoard(makeBoardText(setup.board), undefined, language)).toEqual(setup)
      expect(boardWarning(setup)).toBeUndefined()
      setup.board.forEach((shown) => seen.add(shown))
    }
    const dice = languages[language].dice[edition]
    if (dice) expect(seen).toEqual(new Set(dice.flat()))
    else expect(seen.size).toBeGreaterThan(22)
    expect(possibleFaces(language, edition)).toEqual(expect.arrayContaining([...seen]))
  })
})
