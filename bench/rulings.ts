import assert from 'node:assert/strict'
import { setBoard } from '../src/main/referee/games/boggle/set-board.ts'
import { closeTable } from '../src/main/referee/table/tables.ts'
import { startTournament } from '../src/main/referee/tournament/tournaments.ts'
import { board, boardWords, pick } from './material.ts'
import { timeMeanwhile } from './meanwhile.ts'
import { serving, showTime, type Row } from './measure.ts'
import { seededFolder } from './seed.ts'

const [players, words, rulings] = [40, 300, 200]

/** The board's own words, and misspellings of them to fill the lists. */
const pool = [
  ...new Set(['', 's', 'e', 'ed', 'er'].flatMap((ending) => boardWords.map((word) => word + ending))),
]

const ruledFolder = (): Promise<string> =>
  seededFolder((referee, fillSheets) => {
    const { tournamentId, roundId, tableId } = startTournament(referee, {
      players: Array.from({ length: players }, (_, index) => `Player ${index + 1}`),
    })
    setBoard(referee, tableId, board)
    fillSheets(tableId, (seat) => pick(pool, words, seat + 1))
    pick(pool, rulings, 99).forEach((subject, madeAt) => {
      const decision = boardWords.includes(subject) ? 'refuse' : 'allow'
      referee.store.insert('rulings', {
        tournamentId,
        roundId,
        subject,
        text: subject,
        decision,
        scope: 'round',
        note: '',
        madeAt,
      })
    })
    closeTable(referee, tableId, true)
  })

export const listRulings: Row = {
  work: `Listing ${rulings} rulings in a round of ${players} × ${words} words`,
  target: 'Under 0.5 s, and meanwhile no request waits 100 ms',
  measure: async () =>
    serving(await ruledFolder(), async (call) => {
      const { time, slowest } = await timeMeanwhile(call, async () => {
        assert.equal((await call<unknown[]>('GET', '/tournaments/1/rulings')).length, rulings)
      })
      return {
        text: `${showTime(time)}; slowest request ${showTime(slowest)}`,
        holds: time < 500 && slowest < 100,
      }
    }),
}
