import assert from 'node:assert/strict'
import { tablesOf } from '../src/main/ledger/queries/play.ts'
import { setBoard } from '../src/main/referee/games/boggle/set-board.ts'
import type { RoomView } from '../src/main/referee/room/room-view.ts'
import type { TableView } from '../src/main/referee/table/table-view.ts'
import { closeTable } from '../src/main/referee/table/tables.ts'
import { startRound } from '../src/main/referee/tournament/rounds.ts'
import type { RoundAndTable } from '../src/main/referee/tournament/rounds.ts'
import { startTournament } from '../src/main/referee/tournament/tournaments.ts'
import { oneTable } from '../src/shared/tournament/arrangement.ts'
import { board, boardWords, pick } from './material.ts'
import { median, repeat, serving, showTime, timeOf, type Row } from './measure.ts'
import { seededFolder } from './seed.ts'
import type { Client } from '../tests/support/client.ts'

const [roundsPlayed, wordsEach] = [9, 25]

/** Nine closed rounds at tables of four. */
const clubFolder = (players: number): Promise<string> =>
  seededFolder((referee, fillSheets) => {
    const { tournamentId } = startTournament(referee, {
      players: Array.from({ length: players }, (_, index) => `Player ${index + 1}`),
      goal: { kind: 'rounds', rounds: 20 },
      arrangement: { ...oneTable, tableSize: 4, seating: 'standings' },
    })
    for (let round = 0; round < roundsPlayed; round++) {
      for (const { id } of tablesOf(referee.store, startRound(referee, tournamentId).roundId)) {
        setBoard(referee, id, board)
        fillSheets(id, (seat) => pick(boardWords, wordsEach, 1 + id * 4 + seat))
        closeTable(referee, id, true)
      }
    }
  })

/** A correction, and then what the window and an open overview ask for. */
async function timeCorrection(call: Client, { roundId, tableId }: RoundAndTable): Promise<number> {
  const table = `/tables/${tableId}`
  await call('PUT', `${table}/board`, { text: board })
  for (const { playerId } of (await call<TableView>('GET', table)).seats)
    await call(
      'POST',
      `${table}/lists?playerId=${playerId}`,
      pick(boardWords, wordsEach, playerId).join('\n'),
    )
  const entries = (await call<TableView>('GET', table)).sheets.flatMap((sheet) => sheet.entries)
  const times = await repeat(41, (index) =>
    timeOf(async () => {
      await call('POST', `${table}/settle`, [
        { id: entries[index * 2]!.id, text: entries[index * 2 + 1]!.text },
      ])
      await Promise.all([table, `/rounds/${roundId}/room`].map((view) => call('GET', view)))
    }),
  )
  return median(times)
}

const tenthRound = async (players: number): Promise<{ seating: number; correction: number }> =>
  serving(await clubFolder(players), async (call) => {
    let started: RoundAndTable | undefined
    const seating = await timeOf(
      async () => (started = await call<RoundAndTable>('POST', '/tournaments/1/rounds')),
    )
    assert.ok(started)
    assert.equal((await call<RoomView>('GET', `/rounds/${started.roundId}/room`)).tables.length, players / 4)
    return { seating, correction: await timeCorrection(call, started) }
  })

export const seating: Row = {
  work: 'Seating 200 players by the standings for their tenth round, then a correction in it',
  target: 'Under 1 s; at most twice a correction at a lone table',
  async measure() {
    const [room, lone] = [await tenthRound(200), await tenthRound(4)]
    return {
      text: `${showTime(room.seating)}; ${showTime(room.correction)} against ${showTime(lone.correction)}`,
      holds: room.seating < 1000 && room.correction <= 2 * lone.correction,
    }
  },
}
