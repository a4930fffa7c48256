import { expect, it } from 'vitest'
import { viewUndo } from '../../../../src/main/referee/history/retrace.ts'
import { settleEntries } from '../../../../src/main/referee/sheets/entries.ts'
import { viewTable } from '../../../../src/main/referee/table/table-view.ts'
import { changeEntrant, joinLate } from '../../../../src/main/referee/tournament/players.ts'
import { changeSettings } from '../../../../src/main/referee/tournament/tournaments.ts'
import {
  addHouseWord,
  listHouseWords,
  removeHouseWord,
} from '../../../../src/main/referee/words/house-words.ts'
import { entryOf, nameOfStep, openTestReferee, retraceIn, tournamentOn } from '../../../support/referee.ts'

const lists = { North: 'planet', East: 'told' }

it('takes back the last thing done in the tournament, and names its round', () => {
  const referee = openTestReferee()
  const { tournamentId, ...game } = tournamentOn(referee)
  const [first] = [game.play(lists), game.play(lists)]
  settleEntries(referee, first, [{ id: entryOf(referee, first, 'told').id, text: 'plant' }])
  const { undo, redo } = viewUndo(referee, tournamentId)
  expect([nameOfStep(undo), redo]).toEqual(['Read an entry as plant (round 1)', null])
  retraceIn(referee, tournamentId, 'undo')
  expect(game.totals()).toEqual({ North: 6, East: 2 })
})

it('takes back a leaving, a joining and a change of settings', () => {
  const referee = openTestReferee()
  const { tournamentId, tableId, ...game } = tournamentOn(referee)
  const before = [game.view(), viewTable(referee, tableId)]
  changeEntrant(referee, tournamentId, game.idOf('North'), { playing: false })
  expect(game.view().rounds[0].masterId).toBe(game.idOf('East'))
  joinLate(referee, tournamentId, 'Eve')
  changeSettings(referee, tournamentId, { dictionary: 'en-gb', options: { minLength: 5 } })
  const steps = [1, 2, 3].map(() => retraceIn(referee, tournamentId, 'undo'))
  expect(steps).toEqual(['Change the settings (round 1)', 'Eve joins (round 1)', 'North leaves (round 1)'])
  expect([game.view(), viewTable(referee, tableId)]).toEqual(before)
})

it('gives the house words an undo of their own', () => {
  const referee = openTestReferee()
  addHouseWord(referee, 'plart', 'allow', 'Ours')
  removeHouseWord(referee, 'plart')
  tournamentOn(referee).play(lists)
  expect(retraceIn(referee, null, 'undo')).toBe('Remove PLART')
  expect(listHouseWords(referee)).toMatchObject([{ subject: 'plart', note: 'Ours' }])
})
