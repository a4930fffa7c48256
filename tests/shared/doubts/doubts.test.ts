import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { judgeAtBestGuess, weighDoubts } from '../../../src/shared/doubts/doubts.ts'
import { parseBoard } from '../../../src/shared/games/boggle/board.ts'
import { makeLexicon } from '../../../src/shared/games/boggle/lexicon.ts'
import { parseGrid } from '../../../src/shared/games/foggle/dice/grid.ts'
import { judgeRound } from '../../../src/shared/games/judge.ts'
import { resolveRules } from '../../../src/shared/rules.ts'

const words = ['son', 'sin', 'line', 'lines', 'liner', 'ten', 'net', 'horse', 'house', 'sod']
const vocabulary = { ...makeLexicon(words), isOffensive: (word) => word === 'sod' }
const boggle = { game: 'boggle', edition: 'boggle', board: parseBoard('tesa/rnil/dosp/emat').board }
const foggle = { game: 'key-number', grid: parseGrid('8534/3125/6498/2607'), key: 28 }

/** Each candidate is its chance, or its chance and how clearly the ink spells it. */
function ink(chances, more = {}) {
  const candidates = Object.entries(chances).map(([text, value]) => {
    const [chance, spelt = 0.3] = [value].flat()
    return { text, chance, ink: spelt }
  })
  const [{ text, chance }, ...rest] = candidates
  const alternatives = rest.map((one) => one.text)
  return { text, alternatives, confidence: chance, sure: chance > 0.97, candidates, ...more }
}

/** A string is typed, and anything else is a reading. Entry 11 is the second of player 1. */
function table(lists, { setup = boggle, rules, rulings, teams = [], known, ...evidence } = {}) {
  const readings = new Map()
  const players = lists.map((list, player) => ({
    id: player,
    name: `Player ${player}`,
    team: teams[player],
    entries: list.map((entry, at) => {
      const id = 10 * player + at
      if (typeof entry === 'string') return { id, text: entry }
      readings.set(id, entry)
      return { id, text: entry.text, unsure: !entry.sure, machineRead: true }
    }),
  }))
  const round = { setup, rules: resolveRules(setup.game, rules), players, rulings }
  const dictionary = known ? { ...vocabulary, ...makeLexicon(known, setup.language) } : vocabulary
  const doubts = weighDoubts(round, dictionary, { readings, ...evidence })
  return { round, doubts, first: doubts.get(0), result: judgeAtBestGuess(round, dictionary, doubts) }
}

const textsOf = ({ guesses }) => guesses.map(({ text }) => text)

describe('the other entries as evidence', () => {
  const close = ink({ son: 0.6, sin: 0.4 })

  test("another player's word is likelier, and one's own is not written twice", () => {
    expect(table([[close], []]).first.text).toBe('son')
    expect(table([[close], ['SIN']]).first.text).toBe('sin')
    expect(table([[close, 'son'], []]).first.text).toBe('sin')
  })

  test('a whole table cannot outvote a word that is nine times as likely', () => {
    const { first } = table([[ink({ son: 0.9, sin: 0.1 })], ...Array(7).fill(['sin'])])
    expect(first).toMatchObject({ text: 'son', ask: true })
  })

  test('a word that others have gains on other legal words more than on a slip', () => {
    const lists = [
      [ink({ son: 0.4, sin: 0.3, horse: 0.3 }), 'line', 'ten'],
      ['son', 'line', 'ten'],
    ]
    expect(textsOf(table(lists).first)).toEqual(['son', 'horse', 'sin'])
  })

  test('clear ink leads, even as a repeat or a misspelling', () => {
    const { first } = table([[ink({ lins: [0.4, 0.98], line: [0.6, 0.01] })], ['line']])
    expect(textsOf(first)).toEqual(['lins', 'line'])
  })

  test.each([
    ['lnes', 0.4, 'lnes'],
    ['liness', 0.15, 'liness'],
    ['lnes', 0.15, 'lines'],
    ['lixes', 0.4, 'lines'],
    ['lmes', 0.4, 'lines'],
  ])('the letters are counted: %s, with ink of %d, leads as %s', (text, spelt, lead) => {
    expect(table([[ink({ lines: [0.9, 0.02], [text]: [0.1, spelt] })], []]).first.text).toBe(lead)
  })

  test('a sure word that its player already has becomes a question', () => {
    const sure = ink({ son: 0.98, sin: 0.02 })
    expect(table([[sure]]).doubts.size).toBe(0)
    expect(table([[sure, 'son']]).first).toMatchObject({ text: 'son', ask: true })
  })

  test('a pinned guess stays, and the readings are left as they were', () => {
    const before = structuredClone(close)
    const { first } = table([[close], ['sin']], { pinned: new Map([[0, 'son']]) })
    expect(textsOf(first)).toEqual(['son', 'sin'])
    expect(close).toEqual(before)
  })
})

describe('a toss-up', () => {
  test.each([
    ['a word that scores', ink({ line: 0.7, lines: 0.15, linne: 0.15 }), ['line', 'linne']],
    ['a misspelling', ink({ linne: 0.7, horse: 0.16, line: 0.14 }), ['linne', 'line']],
  ])('that %s leads offers the other next', (_, reading, both) => {
    const { first } = table([[reading], []])
    expect(first).toMatchObject({ ask: true, isTossUp: true })
    expect(textsOf(first).slice(0, 2)).toEqual(both)
  })

  test.each([
    ['two words', { line: 0.5, lines: 0.5 }],
    ['two misspellings', { linne: 0.5, lins: 0.45, line: 0.05 }],
    ['a word and a far less likely misspelling', { line: [0.95, 0.6], linne: [0.05, 0.1] }],
  ])('is not between %s', (_, chances) => {
    const { first } = table([[ink(chances)], []])
    expect([first.ask, first.isTossUp]).toEqual([true, undefined])
  })

  test.each([
    ['de', 'schx/xnox/xexx/xxxx', 'schon', 'schön', 'schoen'],
    ['es', 'añxx/noxx/xxxx/xxxx', 'ano', 'año', 'año'],
  ])('is any doubt about a mark that parts two words, in %s', (language, board, plain, marked, onDice) => {
    const setup = { ...boggle, language, board: [...board.replaceAll('/', '')] }
    const { first } = table([[ink({ [marked]: 0.95, [plain]: 0.05 })], []], { setup, known: [plain, onDice] })
    expect(first).toMatchObject({ text: marked, ask: true, isTossUp: true })
    expect(textsOf(first)).toEqual([marked, plain])
  })
})

describe('words by stake', () => {
  const line = ink({ line: 0.7, lines: 0.3 })

  test('says what hangs on a question, and for whom', () => {
    const { first, result } = table([[ink({ lines: 0.6, lixes: 0.4 })], ['lines']])
    expect(first).toMatchObject({ text: 'lines', ask: true, stakes: [{ player: 1, points: 2 }] })
    expect(first.matters).toBeCloseTo(1 - first.guesses[0].chance)
    expect(result.provisional).toBe(true)
  })

  test('what is struck out either way is judged at its best guess, and marked', () => {
    const { first, result } = table([[line], ['line', 'lines'], ['line', 'lines']])
    expect(first).toMatchObject({ ask: false, matters: 0, stakes: [] })
    expect(result.provisional).toBe(false)
    expect(result.players[0].entries[0]).toMatchObject({ text: 'line', verdict: 'shared', unchecked: true })
  })

  test('the same doubt matters where shared words score, or when everything is checked', () => {
    const lists = [[line], ['line', 'lines'], ['line', 'lines']]
    expect(table(lists, { rules: { sharedCancel: false } }).first.stakes).toEqual([{ player: 0, points: 1 }])
    expect(table(lists, { checkEverything: true }).first.ask).toBe(true)
  })

  test('a word off the board needs no look, until it would cost points', () => {
    const lists = [[ink({ horse: 0.6, house: 0.4 })]]
    expect(table(lists).first.ask).toBe(false)
    const { first, result } = table(lists, { rules: { invalidPoints: -1 } })
    expect(first).toMatchObject({ ask: true, needsPerson: true, stakes: [{ player: 0, points: 1 }] })
    expect(result.players[0].score).toBe(0)
  })

  test('a ruling that gives a doubt a stake brings the question back', () => {
    const lists = [[ink({ horse: 0.6, lins: 0.4 })]]
    expect(table(lists).first.ask).toBe(false)
    const { first } = table(lists, { rulings: new Map([['lins', 'allow']]) })
    expect(first.ask).toBe(true)
    expect(first.guesses).toEqual([
      { text: 'horse', chance: 0.6, counts: false, isWord: true, onBoard: false },
      { text: 'lins', chance: 0.4, counts: true, isWord: true, onBoard: true },
    ])
  })

  test('a guess that a teammate has is worth nothing to the team', () => {
    const lists = [[ink({ son: 0.9, sin: 0.1 })], ['sin']]
    expect(table(lists, { teams: ['Red', 'Red'] }).first.stakes).toEqual([
      { player: 0, team: 'Red', points: 1 },
    ])
  })

  test('most points come first', () => {
    const { doubts } = table([[ink({ ten: 0.5, tex: 0.5 }), ink({ liner: 0.9, lixer: 0.1 })]])
    expect([...doubts.keys()]).toEqual([1, 0])
  })

  test('non-words and offensive words are offered only when the ink spells them', () => {
    expect(textsOf(table([[ink({ sod: 0.65, son: 0.3, sxn: 0.05 })]]).first)).toEqual(['son'])
    expect(textsOf(table([[ink({ son: 0.8, sxn: [0.2, 0.6] })]]).first)).toEqual(['son', 'sxn'])
    expect(table([[ink({ sod: [0.9, 0.9], son: 0.1 })]]).first.text).toBe('sod')
  })

  test.each([
    ['ink that spells nothing', ink({ line: 0.1 }, { text: '' }), ''],
    ['ink that may be none of its candidates', ink({ line: 0.4 }), 'line'],
    ['ink that may be half an entry', ink({ line: 1 }, { sure: false, suspect: true }), 'line'],
    ['ink that may be crossed out', ink({ line: 1 }, { sure: false, crossedOut: true }), 'line'],
    [
      'a reading of format 1',
      { text: 'line', alternatives: ['lines'], confidence: 0.99, sure: false },
      'line',
    ],
  ])('%s is asked about, however many have the word', (_, reading, text) => {
    expect(table([[reading], ['line'], ['line']]).first).toMatchObject({ text, ask: true })
  })

  const pool = ['son', 'sin', 'line', 'lines', 'horse']
  const doubtful = fc
    .tuple(fc.shuffledSubarray(pool, { minLength: 2, maxLength: 2 }), fc.constantFrom(0.55, 0.7, 0.9))
    .map(([[a, b], chance]) => ink({ [a]: chance, [b]: 1 - chance }))
  const typedLists = fc.array(fc.subarray(pool), { maxLength: 3 })

  test('among typed lists, the chance of mattering is what the judge finds by trying each guess', () => {
    const rules = fc.record({ sharedCancel: fc.boolean(), uniqueBonus: fc.constantFrom(0, 1) })
    const teams = fc.array(fc.constantFrom('Red', 'Blue', undefined), { minLength: 4, maxLength: 4 })
    const options = fc.record({ rules, teams })
    fc.assert(
      fc.property(doubtful, fc.subarray(pool), typedLists, options, (reading, own, others, options) => {
        function scoresIf(text) {
          const { round } = table([[text, ...own], ...others], options)
          const { players, teams = [] } = judgeRound(round, vocabulary)
          return [...players, ...teams].map(({ score }) => score).join()
        }
        const { text, guesses, matters } = table([[reading, ...own], ...others], options).first
        expect(matters).toBeCloseTo(scoresIf(text) === scoresIf(guesses[1].text) ? 0 : guesses[1].chance, 4)
      }),
    )
  })

  test('the order of hand-in changes nothing', () => {
    fc.assert(
      fc.property(fc.array(fc.array(doubtful, { maxLength: 3 }), { minLength: 2, maxLength: 4 }), (lists) => {
        const { round, doubts } = table(lists)
        const readings = new Map(lists.flatMap((list, at) => list.map((one, i) => [10 * at + i, one])))
        const players = round.players.map((one) => ({ ...one, entries: one.entries.toReversed() })).reverse()
        const outline = (all) => [...all.values()].map(({ id, ask, guesses }) => ({ id, ask, guesses }))
        const again = weighDoubts({ ...round, players }, vocabulary, { readings })
        expect(outline(again)).toEqual(outline(doubts))
      }),
    )
  })
})

describe('sums by stake', () => {
  const sums = (lists, options) => table(lists, { setup: foggle, ...options })

  test('a wrong sum is always asked about, stays first, and costs nothing meanwhile', () => {
    const { first, result } = sums([[ink({ '5×4+3=28': 0.55, '5×4+8=28': 0.45 })], ['5×4+8=28']])
    expect(first).toMatchObject({ text: '5×4+3=28', ask: true, needsPerson: true })
    expect(first.guesses.map(({ counts }) => counts)).toEqual([false, true])
    expect(result.players[0].score).toBe(0)
    expect(sums([[ink({ '5×4+3=28': 1 })]]).first.stakes).toEqual([{ player: 0, points: 4 }])
  })

  test('a true sum is seldom a misreading of a false one', () => {
    const { first, result } = sums([[ink({ '5×4+8=28': 0.6, '5×4+3=28': 0.4 })]])
    expect(first.ask).toBe(false)
    expect(result.players[0].entries[0]).toMatchObject({ verdict: 'scored', unchecked: true })
  })

  test('but one that leads only because of the dice is asked about', () => {
    expect(sums([[ink({ '5×4+8=28': 0.6, '5×4+0=28': 0.4 })]]).first).toMatchObject({
      ask: true,
      needsPerson: false,
    })
  })

  test('a doubt between two solutions matters only if one is a repeat', () => {
    const setup = { ...foggle, key: 7 }
    const either = ink({ '(5+2)×1=7': 0.45, '(5+2)÷1=7': 0.55 })
    expect(sums([[either]], { setup }).first.ask).toBe(false)
    expect(sums([[either, '(2+5)×1=7']], { setup }).first.ask).toBe(true)
  })
})
