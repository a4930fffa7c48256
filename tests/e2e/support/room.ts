import type { Page } from '@playwright/test'
import { expect } from './launch.ts'

/** Calls one of the window's own routes, to set up what would take long to click through. */
export function send(page: Page, method: string, path: string, body?: unknown) {
  return page.evaluate(
    async ({ method, path, body }) => {
      const isText = typeof body === 'string'
      const answer = await fetch(`/ui${path}`, {
        method,
        body: isText ? body : JSON.stringify(body),
        headers: isText || body === undefined ? {} : { 'content-type': 'application/json' },
      })
      if (!answer.ok) throw new Error(`${path}: ${await answer.text()}`)
      return answer.json()
    },
    { method, path, body },
  )
}

export interface SeatedTable {
  id: number
  names: string[]
  playerIds: number[]
}

/** The latest round's tables, of the tournament on the screen. */
export async function tablesOn(page: Page): Promise<SeatedTable[]> {
  const { players, rounds } = await send(
    page,
    'GET',
    `/tournaments/${/tournament\/(\d+)/.exec(page.url())![1]}`,
  )
  const { tables } = await send(page, 'GET', `/rounds/${rounds.at(-1).id}/room`)
  return tables.map(({ id, playerIds }: SeatedTable) => ({
    id,
    playerIds,
    names: playerIds.map((playerId) => players.find(({ id }: { id: number }) => id === playerId).name),
  }))
}

/** Hands in a typed list for each player to whom `listOf` gives one. */
export async function sendLists(page: Page, listOf: (name: string) => string | undefined) {
  for (const { id, names, playerIds } of await tablesOn(page))
    for (const [seat, name] of names.entries()) {
      const list = listOf(name)
      if (list) await send(page, 'POST', `/tables/${id}/lists?playerId=${playerIds[seat]}`, list)
    }
}

export const card = (page: Page, number: number) =>
  page.getByRole('list', { name: 'Tables' }).getByRole('button', { name: new RegExp(`^Table ${number} `) })

export const table = (page: Page, number: number) =>
  page.getByRole('region', { name: `Table ${number}`, exact: true })

export async function expectNoSidewaysScroll(page: Page) {
  expect(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth)).toBe(true)
}
