import assert from 'node:assert/strict'
import type { TargetView } from '../src/main/referee/games/foggle/solutions.ts'
import type { TableView } from '../src/main/referee/table/table-view.ts'
import { exampleGrid, spiralCells } from '../src/shared/games/foggle/dice/grid.ts'
import type { Client } from '../tests/support/client.ts'
import { names, pick } from './material.ts'
import { jobRow } from './meanwhile.ts'

async function startRound(call: Client, game: string, options = {}): Promise<void> {
  await call('POST', '/tournaments', { players: names.join(), family: 'foggle', options })
  await call('PUT', '/foggle/1/game', { game })
  await call('PUT', '/foggle/1/grid', { text: exampleGrid.join('') })
}

/** All the right dice in some order, and a result that no brackets can give, so that every pair is tried. */
function wrongSnail(seed: number): string {
  const cells = pick(spiralCells.slice(0, -1).map(String), 15, seed)
  const signOf = (cell: string) => '+-x'[(Number(cell) + seed) % 3]
  return `${cells.map((cell, at) => `${at > 0 ? signOf(cell) : ''}${exampleGrid[Number(cell)]}`).join('')}=4.5`
}

export const wrongSnails = jobRow('Handing in and judging 200 wrong snails, as one list', async (call) => {
  await startRound(call, 'snail')
  await call('GET', '/tables/1')
  const list = Buffer.from(Array.from({ length: 200 }, (_, at) => wrongSnail(at + 1)).join('\n'))
  return async () => {
    await call('POST', '/tables/1/lists?playerId=1', list)
    const { result } = await call<TableView>('GET', '/tables/1')
    assert.equal(result?.players[0]?.score, -4 * 200)
  }
})

export const searchFoggle = jobRow(
  'Searching for a 12-digit key with dice from anywhere: its reach, and what nobody found',
  async (call) => {
    await startRound(call, 'key-number', { from: 'anywhere' })
    await call('PATCH', '/foggle/1/targets', { key: 987_654_321_013 })
    return async () => {
      const [reach] = await Promise.all([
        call<TargetView[]>('GET', '/foggle/1/reach'),
        call('GET', '/foggle/1/missed'),
      ])
      assert.equal(reach[0]?.status, 'none-found')
    }
  },
)
