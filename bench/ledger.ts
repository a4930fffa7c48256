import assert from 'node:assert/strict'
import { randomUUID } from 'node:crypto'
import { statSync, watch } from 'node:fs'
import { layoutOf } from '../src/main/ledger/folder.ts'
import { recordOf } from '../src/main/referee/archive/export.ts'
import { insertRecord } from '../src/main/referee/archive/rows.ts'
import { setBoard } from '../src/main/referee/games/boggle/set-board.ts'
import { closeTable } from '../src/main/referee/table/tables.ts'
import { startRound } from '../src/main/referee/tournament/rounds.ts'
import { startTournament } from '../src/main/referee/tournament/tournaments.ts'
import { board, boardWords, names, pick } from './material.ts'
import { repeat, serving, timedRow, type Row } from './measure.ts'
import { seededFolder } from './seed.ts'

const [tournaments, rounds, players, words] = [1000, 5, 4, 25]

const largeFolder = (): Promise<string> =>
  seededFolder((referee, fillSheets) => {
    const { tournamentId } = startTournament(referee, {
      players: names.slice(0, players),
      goal: { kind: 'rounds', rounds },
    })
    for (let round = 0; round < rounds; round++) {
      const tableId = startRound(referee, tournamentId).tableId
      setBoard(referee, tableId, board)
      fillSheets(tableId, (seat) => pick(boardWords, words, 1 + round * players + seat))
      closeTable(referee, tableId, true)
    }
    const record = recordOf(referee, tournamentId)
    for (let copy = 1; copy < tournaments; copy++) {
      const startedAt = record.tournament.startedAt - copy * 86_400_000
      insertRecord(referee, {
        ...record,
        tournament: { ...record.tournament, uuid: randomUUID(), startedAt },
      })
    }
  })

/** The clock starts when the program first touches the folder, just after taking its lock. */
async function timeOpening(dataDir: string): Promise<number> {
  let touchedAt: number | undefined
  const watcher = watch(dataDir, () => (touchedAt ??= performance.now()))
  return serving(dataDir, async (call) => {
    const page = await call<{ tournaments: unknown[]; more: boolean }>('GET', '/tournaments')
    assert.ok(touchedAt && page.more && page.tournaments.length > 0)
    return performance.now() - touchedAt
  }).finally(() => watcher.close())
}

export const openLedger: Row = timedRow('Opening a ledger of 1,000 tournaments', 300, async () => {
  const dataDir = await largeFolder()
  console.error(`The ledger is ${Math.round(statSync(layoutOf(dataDir).ledger).size / 1e6)} MB.`)
  return repeat(5, () => timeOpening(dataDir))
})
