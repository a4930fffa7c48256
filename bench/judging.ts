import assert from 'node:assert/strict'
import { setBoard } from '../src/main/referee/games/boggle/set-board.ts'
import { exampleGrid } from '../src/shared/games/foggle/dice/grid.ts'
import { solveFoggle } from '../src/shared/games/foggle/search/solve.ts'
import type { Family } from '../src/shared/games/names.ts'
import { resolveRules } from '../src/shared/rules.ts'
import { setGrid, setTargets } from '../src/main/referee/games/foggle/setup.ts'
import type { TableView } from '../src/main/referee/table/table-view.ts'
import { closeTable } from '../src/main/referee/table/tables.ts'
import { startTournament } from '../src/main/referee/tournament/tournaments.ts'
import { board, boardWords, names, pick } from './material.ts'
import { repeat, serving, timedRow, timeOf } from './measure.ts'
import { seededFolder } from './seed.ts'

const key = 12

/** What players write: mostly right, with some that are misspelt, off the board or false. */
function poolOf(family: Family): string[] {
  if (family === 'boggle') {
    const slips = pick(boardWords, 30, 1).map((word) => word.slice(1) + word[0])
    return [...boardWords, ...slips, ...'stone steam plate lemon train pound trail stale meant'.split(' ')]
  }
  const solve = (key: number) =>
    solveFoggle({ game: 'key-number', grid: exampleGrid, key }, resolveRules('key-number')).solutions.map(
      ({ text }) => text,
    )
  return [...solve(key), ...solve(key + 1).slice(0, 20)]
}

/** The round is closed, which is the most work: its verdicts and the standings are stored again too. */
export function judgingFolder(family: Family): Promise<string> {
  const pool = poolOf(family)
  assert.ok(pool.length >= 100)
  return seededFolder((referee, fillSheets) => {
    const { tableId } = startTournament(referee, { players: names, family })
    if (family === 'boggle') setBoard(referee, tableId, board)
    else {
      setGrid(referee, tableId, exampleGrid.join(''))
      setTargets(referee, tableId, { key })
    }
    fillSheets(tableId, (seat) => pick(pool, 100, seat + 1))
    closeTable(referee, tableId, true)
  })
}

const corrections = async (family: Family): Promise<number[]> =>
  serving(await judgingFolder(family), async (call) => {
    const views = [
      '/tables/1',
      '/tournaments/1',
      family === 'boggle' ? '/tables/1/words' : '/foggle/1/missed',
    ]
    const look = async () => (await Promise.all(views.map((view) => call<TableView>('GET', view))))[0]!
    const entries = (await look()).sheets.flatMap((sheet) => sheet.entries)
    assert.equal(entries.length, 800)
    return repeat(21, (index) => {
      const { id } = entries[index * 37]!
      const { text } = entries[index * 37 + 1]!
      return timeOf(async () => {
        await call('POST', '/tables/1/settle', [{ id, text }])
        const judged = (await look()).result?.players.flatMap((player) => player.entries)
        assert.equal(judged?.find((entry) => entry.id === id)?.text, text)
      })
    })
  })

export const judgeWords = timedRow('Judging again after a correction, 8 players × 100 words', 50, () =>
  corrections('boggle'),
)
export const judgeSums = timedRow('The same for Foggle, 8 players × 100 calculations', 50, () =>
  corrections('foggle'),
)
