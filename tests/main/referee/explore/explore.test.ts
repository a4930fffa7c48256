import { expect, test } from 'vitest'
import { defineAt, explore, exploreAs } from '../../../../src/main/referee/explore/explore.ts'
import { boardWords } from '../../../../src/main/referee/games/boggle/board-words.ts'
import { setBoard } from '../../../../src/main/referee/games/boggle/set-board.ts'
import { viewRoom } from '../../../../src/main/referee/room/room-view.ts'
import { rule } from '../../../../src/main/referee/rulings/rulings.ts'
import { closeTable } from '../../../../src/main/referee/table/tables.ts'
import { changeEntrant } from '../../../../src/main/referee/tournament/players.ts'
import { countOf, filtered } from '../../../../src/renderer/explore/filter.ts'
import { solveFoggle } from '../../../../src/shared/games/foggle/search/solve.ts'
import { english } from '../../../../src/shared/messages/words.ts'
import { resolveRules } from '../../../../src/shared/rules.ts'
import { oneTable } from '../../../../src/shared/tournament/arrangement.ts'
import { board, entryOf, openTestReferee, tournamentOn } from '../../../support/referee.ts'
import { playFoggle } from '../../reports/support.ts'

const answersOf = (groups) => groups.flatMap(({ answers }) => answers)
const textsOf = (view, filter = {}) => answersOf(filtered(view, filter)).map(({ text }) => text)

test('every word of the board is there by length, with its chains, its finders and its meaning', async () => {
  const referee = openTestReferee()
  const { play, idOf, tournamentId } = tournamentOn(referee, { players: 'North, East, South' })
  changeEntrant(referee, tournamentId, idOf('East'), { minLength: 5 })
  const tableId = play({ North: 'planet star plart', East: 'planet' })
  const view = await explore(referee, tableId)
  expect(textsOf(view).sort()).toEqual(
    boardWords(referee, tableId)!
      .suggestions.map(({ word }) => word)
      .sort(),
  )
  expect(view.players.map(({ name }) => name)).toEqual(['North', 'East'])
  expect(english.say(view.groups[0].title)).toBe(
    `${Math.max(...textsOf(view).map(({ length }) => length))} letters`,
  )
  for (const { word, paths } of answersOf(view.groups))
    for (const path of paths) expect(path.map((die) => view.faces[die]).join('')).toBe(word)

  const missedBy = (missedBy) =>
    ['planet', 'star', 'plant', 'told'].filter((word) => textsOf(view, { missedBy }).includes(word))
  expect([idOf('North'), idOf('East'), 'everyone'].map(missedBy)).toEqual([
    ['plant', 'told'],
    ['plant'],
    ['plant', 'told'],
  ])
  expect(defineAt(referee, tableId, 'planet').definitions[0].text).toMatch(/sun|celestial/)

  rule(referee, tableId, {
    entryId: entryOf(referee, tableId, 'plart').id,
    decision: 'allow',
    scope: 'round',
  })
  expect(answersOf((await explore(referee, tableId)).groups)).toContainEqual(
    expect.objectContaining({ text: 'plart', finderIds: [idOf('North')] }),
  )

  // With a second A, PLANET can go by either. STAR cannot.
  setBoard(referee, tableId, board.replace('O', 'A'))
  const twoAs = await explore(referee, tableId)
  const withDie = (die) => ['planet', 'star'].filter((word) => textsOf(twoAs, { die }).includes(word))
  expect([5, 10, 12].map(withDie)).toEqual([['planet', 'star'], ['planet'], []])
})

test('a phone is shown the board only when nobody still plays it, and is told no other names', async () => {
  const referee = openTestReferee()
  const { roundId, idOf, type } = tournamentOn(referee, {
    players: 'North, East, South, West',
    arrangement: { ...oneTable, tableSize: 2, seating: 'keep', sharedBoard: true },
  })
  const [first, second] = viewRoom(referee, roundId).tables.map(({ id }) => id)
  setBoard(referee, first, board)
  type(first, { North: 'star', East: 'star seat' })
  type(second, { South: 'planet', West: 'told' })
  await expect(explore(referee, first)).rejects.toThrow('once the lists have been compared')
  closeTable(referee, first)
  await expect(exploreAs(referee, first, idOf('North'))).rejects.toThrow('once the lists have been compared')
  closeTable(referee, second)
  const view = await exploreAs(referee, first, idOf('North'))
  const found = answersOf(view.groups).filter(({ isFound }) => isFound)
  expect(Object.fromEntries(found.map(({ text, finderIds }) => [text, finderIds]))).toEqual({
    planet: [],
    seat: [],
    told: [],
    star: [idOf('North')],
  })
  expect(view.players).toEqual([{ id: idOf('North'), name: 'North' }])
})

test('Foggle’s solutions stand under their lines, and one is found however it was written', async () => {
  const referee = openTestReferee()
  const { tableId, idOf } = playFoggle(referee, { North: '28 = (2+5)(1+3)', East: '8x3+5' })
  const view = await explore(referee, tableId)
  const { solutions } = solveFoggle(
    { game: 'key-number', grid: view.faces, key: 28 },
    resolveRules('key-number'),
  )
  expect(countOf(view.groups)).toBe(solutions.length)
  const found = view.groups.flatMap(({ title, answers }) =>
    answers
      .filter(({ isFound }) => isFound)
      .map(({ finderIds, paths }) => [english.say(title), finderIds, paths[0].toSorted()]),
  )
  expect(found).toEqual([['Row 2: 3 1 2 5', [idOf('North')], [4, 5, 6, 7]]])
})
