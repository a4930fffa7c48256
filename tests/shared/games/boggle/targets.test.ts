import { expect, test } from 'vitest'
import { weighDoubts } from '../../../../src/shared/doubts/doubts.ts'
import { parseBoard } from '../../../../src/shared/games/boggle/board.ts'
import { makeLexicon } from '../../../../src/shared/games/boggle/lexicon.ts'
import { judgeRound } from '../../../../src/shared/games/judge.ts'
import { resolveRules } from '../../../../src/shared/rules.ts'
import { worded } from '../../../support/verdicts.ts'

const lexicon = makeLexicon(['spa', 'spare', 'spine', 'tin', 'old'])
const vocabulary = { ...lexicon, commonness: () => 1, isEveryday: () => true, isOffensive: () => false }

function roundOf(rules, ...seats) {
  let id = 0
  const players = seats.map(({ words, ...seat }, at) => ({
    ...{ id: at, name: ['North', 'East', 'South'][at], ...seat },
    entries: words.split(' ').map((text) => ({ id: id++, text })),
  }))
  return { setup: parseBoard('spar/tine/qold/emug'), rules: resolveRules('boggle', rules), players }
}
const judge = (round) => worded(judgeRound(round, lexicon))
const summary = ({ players }) => players.map(({ entries }) => entries.map((e) => `${e.verdict} ${e.points}`))

test('a target word counts without the dictionary, and earns its bonus once, even if it is shared', () => {
  const targetWords = ['Spine', 'PÍNA', 'zebra', 'in']
  const result = judge(
    roundOf({ targetWords }, { words: 'spine pina pina zebra in' }, { words: 'spine tin' }),
  )
  expect(summary(result)).toEqual([
    ['shared 2', 'scored 3', 'repeat 0', 'not-on-board 0', 'too-short 0'],
    ['shared 2', 'scored 1'],
  ])
  expect(result.players[0].entries[0]).toMatchObject({
    isTarget: true,
    reason: 'Also found by East. It is a target word, which earns 2 more',
  })
})

test('a target word that the dictionary lacks is offered as a guess', () => {
  const candidates = [
    { text: 'spa', chance: 0.7, ink: 0.7 },
    { text: 'pina', chance: 0.3, ink: 0.3 },
  ]
  const readings = new Map([[0, { text: 'spa', alternatives: [], confidence: 0.7, sure: false, candidates }]])
  const round = roundOf({ targetWords: ['pina'] }, { words: 'spa' })
  Object.assign(round.players[0].entries[0], { unsure: true, machineRead: true })
  const { guesses } = weighDoubts(round, vocabulary, { readings }).get(0)
  expect(guesses[1]).toMatchObject({ text: 'pina', isWord: true, counts: true })
})

test('the game master can still refuse a target word', () => {
  const round = roundOf({ targetWords: ['pina'] }, { words: 'pina' })
  expect(summary(judge({ ...round, rulings: new Map([['pina', 'refuse']]) }))).toEqual([['not-a-word 0']])
})

test('a player who keeps shared words scores them without the unique bonus, and strikes them for others', () => {
  const result = judge(
    roundOf({ uniqueBonus: 1 }, { words: 'spare tin', keepsShared: true }, { words: 'spare' }),
  )
  expect(summary(result)).toEqual([['scored 2', 'scored 2'], ['shared 0']])
  expect(result.players[0].entries[0].reason).toBe('Also found by East, but North keeps shared words')
})

test.each([
  [{}, 5],
  [{ keepsShared: true }, 7],
])('a team has a shared target word once, at its best: %j', (handicap, score) => {
  const seats = [{ team: 'A', ...handicap }, { team: 'A' }, { team: 'B' }].map((seat) => ({
    ...seat,
    words: 'spine',
  }))
  const { teams } = judge(roundOf({ targetWords: ['spine'], targetBonus: 5 }, ...seats))
  expect(teams.map((team) => team.score)).toEqual([score, 5])
})

test('a doubt about a word that is struck anyway matters when it is a target word or is kept', () => {
  const candidates = [
    { text: 'spine', chance: 0.6, ink: 0.6 },
    { text: 'spare', chance: 0.4, ink: 0.4 },
  ]
  const readings = new Map([
    [0, { text: 'spine', alternatives: ['spare'], confidence: 0.6, sure: false, candidates }],
  ])
  function stakes(rules, word = 'spare', seat = {}) {
    const round = roundOf(
      rules,
      { words: 'spine', ...seat },
      { words: `spine ${word}` },
      { words: `spine ${word}` },
    )
    Object.assign(round.players[0].entries[0], { unsure: true, machineRead: true })
    candidates[1].text = word
    return weighDoubts(round, vocabulary, { readings }).get(0).stakes
  }
  expect(stakes({})).toEqual([])
  expect(stakes({ targetWords: ['spare'] })).toEqual([{ player: 0, points: 2 }])
  expect(stakes({}, 'spa', { keepsShared: true })).toEqual([{ player: 0, points: 1 }])
})
