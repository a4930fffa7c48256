import assert from 'node:assert/strict'
import { createReader } from '../src/main/reader/process/client.ts'
import { recordOf } from '../src/main/referee/archive/export.ts'
import { insertRecord } from '../src/main/referee/archive/rows.ts'
import { tablesOf } from '../src/main/ledger/queries/play.ts'
import { loadTable } from '../src/main/referee/core/table-record.ts'
import { setBoard } from '../src/main/referee/games/boggle/set-board.ts'
import { openReferee } from '../src/main/referee/open.ts'
import { handInList } from '../src/main/referee/sheets/sheets.ts'
import { closeTable } from '../src/main/referee/table/tables.ts'
import { startRound } from '../src/main/referee/tournament/rounds.ts'
import { startTournament } from '../src/main/referee/tournament/tournaments.ts'
import type { League } from '../src/main/reports/league.ts'
import { oneTable } from '../src/shared/tournament/arrangement.ts'
import { board, boardWords, pick } from './material.ts'
import { newFolder } from './measure.ts'
import { jobRow } from './meanwhile.ts'

const [players, evenings, rounds, wordsEach] = [200, 30, 4, 3]
const week = 7 * 86_400_000

/** One evening is played, and stored again for each of the other weeks. */
export async function seasonFolder(): Promise<string> {
  const referee = openReferee({ dataDir: newFolder(), reader: createReader() })
  referee.store.transact(() => {
    const { tournamentId } = startTournament(referee, {
      newGroup: 'Club',
      players: Array.from({ length: players }, (_, index) => `Player ${index + 1}`),
      goal: { kind: 'rounds', rounds },
      arrangement: { ...oneTable, tableSize: 4, seating: 'random', ranking: 'places' },
    })
    for (let round = 0; round < rounds; round++) {
      for (const { id } of tablesOf(referee.store, startRound(referee, tournamentId).roundId)) {
        setBoard(referee, id, board)
        for (const { playerId } of loadTable(referee, id).seats)
          handInList(referee, id, playerId, pick(boardWords, wordsEach, id * players + playerId).join('\n'))
        closeTable(referee, id)
      }
    }
    const { tournament, ...record } = recordOf(referee, tournamentId)
    for (let copy = 1; copy < evenings; copy++) {
      const earlier = { uuid: crypto.randomUUID(), startedAt: tournament.startedAt - copy * week }
      insertRecord(referee, { ...record, tournament: { ...tournament, ...earlier } })
    }
  })
  await referee.close()
  return referee.dataDir
}

export const league = jobRow(
  `A season’s league, list of players and one history: ${players} players, ${evenings} evenings of ${rounds} rounds`,
  async (call) => async () => {
    assert.equal((await call<League>('GET', '/groups/1/league?family=boggle')).rows.length, players)
    await call('GET', '/players?groupId=1')
    await call('GET', '/players/1')
  },
  seasonFolder,
)
