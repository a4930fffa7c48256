import { expect, it } from 'vitest'
import { rulingScopes } from '../../../../src/main/ledger/rows.ts'
import { changeSettings } from '../../../../src/main/referee/tournament/tournaments.ts'
import {
  addHouseWord,
  listHouseWords,
  removeHouseWord,
} from '../../../../src/main/referee/words/house-words.ts'
import { lookUpWord } from '../../../../src/main/referee/words/lookup.ts'
import { listRulings } from '../../../../src/main/referee/rulings/effects.ts'
import { rule, withdrawRuling } from '../../../../src/main/referee/rulings/rulings.ts'
import { entryOf, openTestReferee, retraceAt, scoresOf, tournamentOn } from '../../../support/referee.ts'

const lists = { North: 'plart', East: 'star' }

/** Three rounds in which North writes PLART, with a ruling that allows it made in the second. */
function allowInSecondRound(scope: 'round' | 'tournament' | 'house') {
  const referee = openTestReferee()
  const game = tournamentOn(referee)
  const rounds = [game.play(lists), game.play(lists)]
  rule(referee, rounds[1]!, {
    entryId: entryOf(referee, rounds[1]!, 'plart').id,
    decision: 'allow',
    scope,
    note: 'Ours',
  })
  rounds.push(game.play(lists))
  return { referee, game, rounds, north: () => rounds.map((id) => scoresOf(referee, id).North) }
}

it.each([
  ['round', [0, 2, 0], 0],
  ['tournament', [2, 2, 2], 0],
  ['house', [0, 2, 2], 2],
] as const)('a %s ruling reaches just its rounds', (scope, points, nextTournament) => {
  const { referee, north } = allowInSecondRound(scope)
  expect(north()).toEqual(points)
  expect(scoresOf(referee, tournamentOn(referee).play(lists)).North).toBe(nextTournament)
})

it('lists a ruling with its effect, and follows its withdrawal and the undoing of that in every round', async () => {
  const { referee, game, rounds, north } = allowInSecondRound('tournament')
  const [ruling] = await listRulings(referee, game.tournamentId)
  expect(ruling).toMatchObject({
    text: 'plart',
    note: 'Ours',
    roundNumber: 2,
    effects: [{ name: 'North', points: 6 }],
  })
  withdrawRuling(referee, ruling!.id)
  expect([north(), game.totals().North]).toEqual([[0, 0, 0], 0])
  retraceAt(referee, rounds[1]!, 'undo')
  expect([north(), game.totals().North]).toEqual([[2, 2, 2], 6])
})

it('keeps a closed round’s house words when they change later, even through a correction', () => {
  const { referee, game, rounds, north } = allowInSecondRound('house')
  removeHouseWord(referee, 'plart')
  addHouseWord(referee, 'STAR', 'refuse', '')
  for (const id of rounds) game.type(id, { East: 'told' })
  expect(north()).toEqual([0, 2, 2])
  expect(game.totals().East).toBe(6)
  expect(scoresOf(referee, game.play(lists))).toEqual({ North: 0, East: 0 })
  expect(lookUpWord(referee, 'star')).toMatchObject({ valid: true, ruling: { decision: 'refuse' } })
})

it('takes the house word away with its ruling', async () => {
  const { referee, game, north } = allowInSecondRound('house')
  withdrawRuling(referee, (await listRulings(referee, game.tournamentId))[0]!.id)
  expect(listHouseWords(referee)).toEqual([])
  expect(north()).toEqual([0, 0, 0])
})

it('covers everyone who wrote the word, lets the latest ruling stand, and never allows a word off the board', () => {
  const referee = openTestReferee()
  const tableId = tournamentOn(referee).play({ North: 'plart stone', East: 'PLART' })
  const on = (text: string) => ({ entryId: entryOf(referee, tableId, text).id })
  rule(referee, tableId, { ...on('plart'), decision: 'allow', scope: 'tournament' })
  expect(entryOf(referee, tableId, 'PLART').verdict).toBe('shared')
  rule(referee, tableId, { ...on('PLART'), decision: 'refuse', scope: 'round' })
  expect(entryOf(referee, tableId, 'plart').verdict).toBe('not-a-word')
  expect(() => rule(referee, tableId, { ...on('stone'), decision: 'allow', scope: 'round' })).toThrow(
    'STONE cannot be allowed',
  )
})

it('carries "from now on" into later rounds that are already closed, and out again', async () => {
  const referee = openTestReferee()
  const game = tournamentOn(referee)
  const [first, second] = [game.play(lists), game.play(lists)]
  rule(referee, first, { entryId: entryOf(referee, first, 'plart').id, decision: 'allow', scope: 'house' })
  expect([first, second].map((id) => scoresOf(referee, id).North)).toEqual([2, 2])
  const [ruling] = await listRulings(referee, game.tournamentId)
  expect(ruling.effects).toMatchObject([{ name: 'North', points: 4 }])
  withdrawRuling(referee, ruling.id)
  expect(game.totals().North).toBe(0)
})

it.each(rulingScopes.flatMap((first) => rulingScopes.map((second) => [first, second])))(
  'counts a word allowed twice (%s, then %s) once',
  async (...scopes) => {
    const referee = openTestReferee()
    const game = tournamentOn(referee)
    const tableId = game.play(lists)
    for (const scope of scopes)
      rule(referee, tableId, { entryId: entryOf(referee, tableId, 'plart').id, decision: 'allow', scope })
    const rulings = await listRulings(referee, game.tournamentId)
    expect(rulings.flatMap(({ effects }) => effects)).toMatchObject([{ name: 'North', points: 2 }])
    expect(rulings).toHaveLength(scopes.includes('house') && scopes.includes('tournament') ? 2 : 1)
  },
)

it('looks a word up by the tournament’s rulings and its present dictionary', () => {
  const { referee, game } = allowInSecondRound('tournament')
  changeSettings(referee, game.tournamentId, { dictionary: 'en-gb' })
  expect(lookUpWord(referee, 'plart', { tournamentId: game.tournamentId })).toMatchObject({
    title: game.view().dictionary.title,
    ruling: { decision: 'allow', scope: 'tournament', note: 'Ours' },
  })
  expect(lookUpWord(referee, 'plart').ruling).toBeNull()
})
