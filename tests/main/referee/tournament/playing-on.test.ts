import { expect, it } from 'vitest'
import { setBoard } from '../../../../src/main/referee/games/boggle/set-board.ts'
import { handInList } from '../../../../src/main/referee/sheets/sheets.ts'
import { endReveal, startReveal } from '../../../../src/main/referee/table/reveal.ts'
import { closeTable } from '../../../../src/main/referee/table/tables.ts'
import { changeEntrant } from '../../../../src/main/referee/tournament/players.ts'
import { viewSoFar } from '../../../../src/main/referee/tournament/so-far.ts'
import { viewTournament } from '../../../../src/main/referee/tournament/tournament-view.ts'
import { playAgain, startTournament } from '../../../../src/main/referee/tournament/tournaments.ts'
import { oneTable } from '../../../../src/shared/tournament/arrangement.ts'
import { board, openTestReferee } from '../../../support/referee.ts'

it('counts an open round from the end of its reveal, just as closing it will', () => {
  const referee = openTestReferee()
  const { tournamentId, tableId } = startTournament(referee, {
    players: 'North, East, South',
    teams: { North: 'Owls', East: 'Foxes', South: 'Owls' },
    goal: { kind: 'race', target: 10 },
  })
  const [north, east] = viewTournament(referee, tournamentId).players
  setBoard(referee, tableId, board)
  handInList(referee, tableId, north.id, 'strikeout star')
  handInList(referee, tableId, east.id, 'planet star')
  startReveal(referee, tableId)
  expect(viewSoFar(referee, tournamentId)).toEqual(viewTournament(referee, tournamentId))

  endReveal(referee, tableId)
  const { standings, teams } = viewSoFar(referee, tournamentId)
  expect(standings.winners).toEqual([north.id])
  expect(teams.map(({ total }) => total)).toEqual([11, 3])
  expect(viewTournament(referee, tournamentId).standings.winners).toEqual([])
  closeTable(referee, tableId)
  expect(viewTournament(referee, tournamentId)).toMatchObject({ standings, teams })
})

it('plays again with the same set-up and handicaps, without whoever left', () => {
  const referee = openTestReferee()
  const setUp = {
    edition: 'big',
    goal: { kind: 'rounds', rounds: 2 },
    options: { minLength: 5 },
    arrangement: { ...oneTable, tableSize: 3 },
    referee: 'Gran',
  }
  const first = startTournament(referee, { ...setUp, players: 'A, B, C, D, E, F, G', newGroup: 'Club' })
  const [a, b] = viewTournament(referee, first.tournamentId).players
  changeEntrant(referee, first.tournamentId, a.id, { minLength: 3 })
  changeEntrant(referee, first.tournamentId, b.id, { playing: false })
  const before = viewTournament(referee, first.tournamentId)

  const again = viewTournament(referee, playAgain(referee, first.tournamentId).tournamentId)
  expect(again).toMatchObject({ ...setUp, groupId: before.groupId, dictionaryId: before.dictionaryId })
  expect(again.players).toEqual(before.players.filter(({ id }) => id !== b.id))
  expect(again.rounds.map(({ tables }) => tables.length)).toEqual([2])
  expect(again.uuid).not.toBe(before.uuid)
  expect(viewTournament(referee, first.tournamentId)).toEqual(before)
})
