import { cpSync, readdirSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { expect, it } from 'vitest'
import { boardWords } from '../../../../src/main/referee/games/boggle/board-words.ts'
import { setBoard } from '../../../../src/main/referee/games/boggle/set-board.ts'
import { setSitting } from '../../../../src/main/referee/room/moves.ts'
import { settleEntries } from '../../../../src/main/referee/sheets/entries.ts'
import {
  changeEntrant,
  joinLate,
  rememberedPlayers,
} from '../../../../src/main/referee/tournament/players.ts'
import { viewTable } from '../../../../src/main/referee/table/table-view.ts'
import { closeTable } from '../../../../src/main/referee/table/tables.ts'
import { rule } from '../../../../src/main/referee/rulings/rulings.ts'
import { removeSheet } from '../../../../src/main/referee/sheets/sheets.ts'
import { setRoundOptions, startRound } from '../../../../src/main/referee/tournament/rounds.ts'
import { listTournaments } from '../../../../src/main/referee/records/tournament-list.ts'
import { deleteTournament } from '../../../../src/main/referee/tournament/deletion.ts'
import { changeSettings } from '../../../../src/main/referee/tournament/tournaments.ts'
import { english } from '../../../../src/shared/messages/words.ts'
import {
  board,
  entryOf,
  openTestReferee,
  retraceAt,
  roundOf,
  scoresOf,
  temporaryFolder,
  tournamentOn,
} from '../../../support/referee.ts'

it('takes a win back when an earlier round is corrected', () => {
  const referee = openTestReferee()
  const game = tournamentOn(referee, { goal: { kind: 'race', target: 14 } })
  const first = game.play({ North: 'strikeout star', East: 'star trinket' })
  game.play({ North: 'planet', East: 'plant' })
  expect(game.winners()).toEqual(['North'])
  expect(() => startRound(referee, game.tournamentId).tableId).toThrow('is over')

  settleEntries(referee, first, [{ id: entryOf(referee, first, 'strikeout').id, text: 'strike' }])
  expect(game.totals()).toEqual({ North: 6, East: 7 })
  expect(game.winners()).toEqual([])
})

it('undoes and redoes every kind of change to a round', () => {
  const referee = openTestReferee()
  const game = tournamentOn(referee, { players: 'North, East, South' })
  const { tableId } = game
  const entryId = (text: string) => entryOf(referee, tableId, text).id
  // What people have seen stays seen.
  const state = () => ({
    ...viewTable(referee, tableId),
    reveal: null,
    isCovered: null,
    totals: game.totals(),
  })
  const changes = [
    () => setBoard(referee, tableId, null),
    () => setBoard(referee, tableId, board),
    () => setSitting(referee, tableId, game.idOf('South'), false),
    () => game.type(tableId, { North: 'plart star seet' }),
    () => game.type(tableId, { East: 'star' }),
    () => settleEntries(referee, tableId, [{ id: entryId('seet'), text: 'seat told' }]),
    () => settleEntries(referee, tableId, [{ id: entryId('told'), text: null }]),
    () => rule(referee, tableId, { entryId: entryId('plart'), decision: 'allow', scope: 'house' }),
    () => setRoundOptions(referee, roundOf(referee, tableId), { sharedCancel: false }),
    () => closeTable(referee, tableId),
    () => removeSheet(referee, viewTable(referee, tableId).sheets[1]!.id),
  ]
  const states = [state(), ...changes.map((change) => (change(), state()))]
  expect(new Set(states.map((each) => JSON.stringify(each))).size).toBe(states.length)

  for (const earlier of states.toReversed().slice(1)) {
    retraceAt(referee, tableId, 'undo')
    expect(state()).toEqual(earlier)
  }
  expect(referee.store.all('houseWords')).toEqual([])
  expect(retraceAt(referee, tableId, 'undo')).toBeNull()
  for (const later of states.slice(1)) {
    retraceAt(referee, tableId, 'redo')
    expect(state()).toEqual(later)
  }
})

it('lets players join late, sit out and leave, and passes the game master on', () => {
  const referee = openTestReferee()
  const game = tournamentOn(referee)
  game.play({ North: 'planet', East: 'plant' })
  joinLate(referee, game.tournamentId, 'South')
  expect(() => joinLate(referee, game.tournamentId, 'south')).toThrow('two players called South')
  changeEntrant(referee, game.tournamentId, game.idOf('East'), { playing: false })
  const second = game.play({ South: 'trinket' })

  expect(scoresOf(referee, second)).toEqual({ North: 0, South: 5 })
  expect(game.view().rounds.map(({ masterId }) => masterId)).toEqual([game.idOf('North'), game.idOf('South')])
  expect(() => setSitting(referee, second, game.idOf('South'), false)).toThrow('has handed in a sheet')
  setSitting(referee, second, game.idOf('North'), false)
  expect(game.view().standings.rows.map(({ points }) => points)).toEqual([
    [null, 5],
    [3, null],
    [2, null],
  ])
})

it('applies a handicap, new rules and a new dictionary to open rounds only', () => {
  const referee = openTestReferee()
  const game = tournamentOn(referee)
  const lists = { North: 'at ant', East: 'tol star' }
  const closed = game.play(lists)
  const open = startRound(referee, game.tournamentId).tableId
  setBoard(referee, open, board)
  game.type(open, lists)
  changeSettings(referee, game.tournamentId, { options: { invalidPoints: -1 }, dictionary: 'en-gb' })
  changeEntrant(referee, game.tournamentId, game.idOf('North'), { minLength: 2 })

  expect(scoresOf(referee, closed)).toEqual({ North: 1, East: 1 })
  expect(scoresOf(referee, open)).toEqual({ North: 2, East: 0 })
  expect(viewTable(referee, open).round.dictionaryId).not.toBe(viewTable(referee, closed).round.dictionaryId)
})

it('answers for a closed round from the ledger, until the game master edits it', () => {
  const referee = openTestReferee()
  const game = tournamentOn(referee)
  const tableId = game.play({ North: 'planet', East: 'plant' })
  // As if an older version had judged it differently.
  referee.store.database.exec(`UPDATE tables SET result = json_set(result, '$.players[0].score', 99)`)
  expect(scoresOf(referee, tableId).North).toBe(99)
  game.type(tableId, { East: 'star' })
  expect(scoresOf(referee, tableId)).toEqual({ North: 3, East: 3 })
})

it('takes a word that is also its writer’s name, and names the cause of a refusal', () => {
  const referee = openTestReferee()
  const game = tournamentOn(referee, { players: 'Pat' })
  expect(() => setBoard(referee, game.tableId, 'strieankploemdu')).toThrow('15 dice, but Boggle needs 16')
  expect(() => closeTable(referee, game.tableId)).toThrow('board is not set')
  setBoard(referee, game.tableId, board)
  game.type(game.tableId, { Pat: 'pat' })
  expect(scoresOf(referee, game.tableId)).toEqual({ Pat: 1 })
  expect(() => game.type(game.tableId, { Pat: 'star '.repeat(2000) })).toThrow('limit is 2000')
})

it('says when a word list has gone missing, and goes on once it is chosen again', async () => {
  const first = openTestReferee()
  const game = tournamentOn(first)
  setBoard(first, game.tableId, board)
  game.type(game.tableId, { North: 'planet' })
  await first.close()
  const copy = temporaryFolder()
  cpSync(first.dataDir, copy, { recursive: true })
  for (const file of readdirSync(join(copy, 'dictionaries'))) rmSync(join(copy, 'dictionaries', file))

  const referee = openTestReferee(copy)
  expect(english.say(viewTable(referee, game.tableId).problem)).toMatch(/“US English” is missing/)
  changeSettings(referee, game.tournamentId, { dictionary: 'en-us' })
  expect(scoresOf(referee, game.tableId)).toEqual({ North: 3, East: 0 })
})

it('lists what nobody found, everyday words first, and asks about a mistyped die', () => {
  const referee = openTestReferee()
  const game = tournamentOn(referee)
  setBoard(referee, game.tableId, board.replace('A', 'X'))
  game.type(game.tableId, { North: 'planet plant star seat strikeout', East: 'star plate' })
  expect(boardWords(referee, game.tableId)!.suspect).toMatchObject({ index: 5, face: 'a' })

  setBoard(referee, game.tableId, board)
  const { missed, found, suspect } = boardWords(referee, game.tableId)!
  const words = missed.map(({ word }) => word)
  expect(suspect).toBeNull()
  expect(found).toEqual({ [game.idOf('North')]: 18, [game.idOf('East')]: 3 })
  expect(words).toContain('strike')
  expect(words).not.toContain('planet')
})

it('remembers players, finds tournaments by any name, and keeps names as text', () => {
  const referee = openTestReferee()
  const odd = "Robert'); DROP TABLE players;--"
  const old = tournamentOn(referee, { players: ['West', odd] })
  tournamentOn(referee, { players: 'North, west' })
  expect(rememberedPlayers(referee)).toEqual({ known: ['North', 'West', odd], lastTable: ['North', 'West'] })
  expect(listTournaments(referee, "t'); drop").tournaments.map(({ id }) => id)).toEqual([old.tournamentId])
  expect(listTournaments(referee, '%').tournaments).toEqual([])
  deleteTournament(referee, old.tournamentId)
  expect(listTournaments(referee).tournaments).toHaveLength(1)
})

it('finds a name whatever its case and accents', () => {
  const referee = openTestReferee()
  tournamentOn(referee, { players: 'Müller, East' })
  expect(
    ['MÜLLER', 'muller', 'miller'].map((name) => listTournaments(referee, name).tournaments.length),
  ).toEqual([1, 1, 0])
})
