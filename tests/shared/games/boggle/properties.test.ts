import fc from 'fast-check'
import { expect, test } from 'vitest'
import { makeBoardText, parseBoard } from '../../../../src/shared/games/boggle/board.ts'
import { boardWarning, editions, shakeBoard } from '../../../../src/shared/games/boggle/editions.ts'
import { makeLexicon, withRulings } from '../../../../src/shared/games/boggle/lexicon.ts'
import { findPath } from '../../../../src/shared/games/boggle/path.ts'
import { solveBoard } from '../../../../src/shared/games/boggle/solve.ts'
import { editionNames } from '../../../../src/shared/games/names.ts'
import { judgeRound } from '../../../../src/shared/games/judge.ts'
import { resolveRules } from '../../../../src/shared/rules.ts'
import { worded } from '../../../support/verdicts.ts'
import { isChain, naiveSpells, seeded } from './naive.ts'

// Few letters, so that random words are often on the board, also by long chains and two-letter faces.
const face = fc.constantFrom('t', 'h', 'e', 't', 'h', 'e', 'th', 'he', 'qu', 'u', '#')
const boards = fc.constantFrom(16, 25, 36).chain((n) => fc.array(face, { minLength: n, maxLength: n }))
const word = fc
  .array(fc.constantFrom(...'thethethe', 'qu', 'q'), { minLength: 1, maxLength: 11, size: 'max' })
  .map((parts) => parts.join(''))
const words = fc.uniqueArray(word, { maxLength: 40, size: 'max' })

test('the solver finds what a naive search finds, each by a real chain', () => {
  fc.assert(
    fc.property(boards, words, fc.integer({ min: 2, max: 5 }), (board, list, minLength) => {
      const found = solveBoard(board, makeLexicon(list), { minLength })
      const expected = list.filter((text) => text.length >= minLength && naiveSpells(board, text))
      expect(found.map((each) => each.word)).toEqual(expected.sort())
      expect(found.every((each) => isChain(board, each.path, each.word))).toBe(true)
    }),
    { numRuns: 300 },
  )
})

test('findPath agrees with a naive search', () => {
  fc.assert(
    fc.property(boards, word, (board, text) => {
      const path = findPath(board, text)
      expect(path ? isChain(board, path, text) : false).toBe(naiveSpells(board, text))
    }),
    { numRuns: 1000 },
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
      const ruled = withRulings(makeLexicon(list), rulings)
      const plain = makeLexicon([...list, ...allowed].filter((text) => !refused.includes(text)))
      expect(solveBoard(board, ruled, { minLength: 2 })).toEqual(solveBoard(board, plain, { minLength: 2 }))
      expect([...list, ...allowed].map(ruled.has)).toEqual([...list, ...allowed].map(plain.has))
    }),
  )
})

test('every verdict is the first of the rules that applies', () => {
  const picks = fc.array(fc.array(fc.nat(), { maxLength: 15 }), { minLength: 1, maxLength: 4 })
  fc.assert(
    fc.property(boards, words, picks, (board, list, hands) => {
      fc.pre(list.length > 0)
      const known = list.filter((_, at) => at % 4 !== 0)
      const lists = hands.map((hand) => hand.map((pick) => list[pick % list.length]))
      function verdictOf(own, at) {
        const text = own[at]
        if (text.length < 3) return 'too-short'
        if (!naiveSpells(board, text)) return 'not-on-board'
        if (!known.includes(text)) return 'not-a-word'
        if (own.indexOf(text) < at) return 'repeat'
        return lists.some((other) => other !== own && other.includes(text)) ? 'shared' : 'scored'
      }
      const players = lists.map((own, id) => {
        return { id, name: `P${id}`, entries: own.map((text, at) => ({ id: 100 * id + at, text })) }
      })
      const setup = { game: 'boggle', edition: 'boggle', board }
      const result = judgeRound({ setup, rules: resolveRules('boggle'), players }, makeLexicon(known))
      expect(result.players.map(({ entries }) => entries.map(({ verdict }) => verdict))).toEqual(
        lists.map((own) => own.map((_, at) => verdictOf(own, at))),
      )
    }),
    { numRuns: 200 },
  )
})

test('any text gets a verdict and a reason', () => {
  fc.assert(
    fc.property(boards, fc.string({ unit: 'binary' }), (board, text) => {
      const players = [{ id: 0, name: 'North', entries: [{ id: 0, text }] }]
      const round = {
        setup: { game: 'boggle', edition: 'boggle', board },
        rules: resolveRules('boggle'),
        players,
      }
      expect(worded(judgeRound(round, makeLexicon([]))).players[0].entries[0].reason).toMatch(/^[A-Z]/)
    }),
  )
})

test.each(editionNames)('a shaken %s board survives being typed, and raises no warning', (edition) => {
  const random = seeded(1)
  const seen = new Set()
  for (let round = 0; round < 200; round++) {
    const setup = { game: 'boggle', edition, board: shakeBoard(edition, random) }
    expect(parseBoard(makeBoardText(setup.board))).toEqual(setup)
    expect(boardWarning(setup)).toBeUndefined()
    setup.board.forEach((shown) => seen.add(shown))
  }
  expect(seen).toEqual(new Set(editions[edition].dice.flat()))
})
