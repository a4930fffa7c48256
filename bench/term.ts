import assert from 'node:assert/strict'
import { setBoard } from '../src/main/referee/games/boggle/set-board.ts'
import { closeTable } from '../src/main/referee/table/tables.ts'
import { startRound } from '../src/main/referee/tournament/rounds.ts'
import { startTournament } from '../src/main/referee/tournament/tournaments.ts'
import { board, boardWords, pick } from './material.ts'
import { longestWait, timeMeanwhile } from './meanwhile.ts'
import { serving, showTime, type Row } from './measure.ts'
import { seededFolder } from './seed.ts'

const [pupils, rounds, wordsEach, limit] = [30, 40, 30, 5000]
const pool = [...boardWords, ...pick(boardWords, 60, 1).map((word) => word.slice(1) + word[0])]

const termFolder = (): Promise<string> =>
  seededFolder((referee, fillSheets) => {
    const { tournamentId } = startTournament(referee, {
      newGroup: 'Class',
      players: Array.from({ length: pupils }, (_, seat) => `Pupil ${seat + 1}`),
      goal: { kind: 'rounds', rounds },
      options: { targetWords: pick(boardWords, 12, 2) },
    })
    for (let round = 0; round < rounds; round++) {
      const { tableId } = startRound(referee, tournamentId)
      setBoard(referee, tableId, board)
      fillSheets(tableId, (seat) => pick(pool, wordsEach, round * pupils + seat + 1))
      closeTable(referee, tableId, true)
    }
  })

/** The program has just started, so it has nothing at hand. */
export const termReport: Row = {
  work: `A term’s report as PDF and CSV: ${pupils} pupils, ${rounds} rounds, ${wordsEach} photographed words each`,
  target: `Under ${limit / 1000} s; meanwhile no request waits ${longestWait} ms`,
  measure: async () =>
    serving(await termFolder(), async (call) => {
      const { time, slowest } = await timeMeanwhile(call, async () => {
        for (const file of ['class?paper=a4', 'class.csv?rows=rounds&separator=comma'])
          assert.ok(
            (await call<Uint8Array>('GET', `/reports/${file}&groupId=1&family=boggle`)).length > 50_000,
          )
      })
      return {
        text: `${showTime(time)}; slowest request ${showTime(slowest)}`,
        holds: time < limit && slowest < longestWait,
      }
    }),
}
