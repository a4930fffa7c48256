import assert from 'node:assert/strict'
import { setBoard } from '../src/main/referee/games/boggle/set-board.ts'
import { closeTable } from '../src/main/referee/table/tables.ts'
import { startRound } from '../src/main/referee/tournament/rounds.ts'
import { startTournament } from '../src/main/referee/tournament/tournaments.ts'
import { board, boardWords, pick } from './material.ts'
import { jobRow } from './meanwhile.ts'
import { seededFolder } from './seed.ts'

const pool = [...boardWords, ...pick(boardWords, 40, 1).map((word) => word.slice(1) + word[0])]

const classFolder = (): Promise<string> =>
  seededFolder((referee, fillSheets) => {
    const players = Array.from({ length: 40 }, (_, seat) => `Player ${seat + 1}`)
    const first = startTournament(referee, { players, goal: { kind: 'rounds', rounds: 3 } })
    for (let round = 0; round < 3; round++) {
      const { tableId } = round === 0 ? first : startRound(referee, first.tournamentId)
      setBoard(referee, tableId, board)
      fillSheets(tableId, (seat) => pick(pool, 100, round * 40 + seat + 1))
      closeTable(referee, tableId, true)
    }
  })

const files = [
  'rounds/1/report?paper=a4',
  'tournaments/1/feedback?paper=a4',
  'tournaments/1/entries?separator=comma',
  'tournaments/1/results',
]

export const makeReports = jobRow(
  'A round’s report, feedback, entries and results of 3 rounds, 40 players × 100 photographed words',
  async (call) => async () => {
    for (const file of files) assert.ok((await call<Uint8Array>('GET', `/reports/${file}`)).length > 50_000)
  },
  classFolder,
)
