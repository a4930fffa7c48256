import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import type { Page } from '@playwright/test'
import type { TableView } from '../../src/main/referee/table/table-view.ts'
import { overlap } from '../../src/shared/box.ts'
import { expect, launchApp, test } from './support/launch.ts'
import { button, checkScreen, lanes, pickFiles, startTournament, typeBoard } from './support/play.ts'

/** A folder of Boggle rounds, each with a `round.json`, its photos, and a `truth.json` of each word's text and centre. */
const folder = process.env.STRIKEOUT_SHEETS
type Truth = Record<string, { text: string; at: [number, number] }[]>

/** The first photo, the last with Shift, and Open. */
const fileDialogClicks = 3

const roundOn = (page: Page) =>
  page.evaluate(async () => (await (await fetch('/ui/tables/1')).json()) as TableView)

/** Plays as a careful game master would: every wrong guess in review is put right, by the shortest way. */
async function reviewPage(page: Page, truth: Truth, press: (key: string) => Promise<void>) {
  const { sheets, seats } = await roundOn(page)
  const cards = await page.getByRole('list', { name: 'Entries to check' }).getByRole('listitem').all()
  let cursor = 0
  for (const [index, card] of cards.entries()) {
    const id = Number(await card.getAttribute('data-entry'))
    const sheet = sheets.find(({ entries }) => entries.some((entry) => entry.id === id))!
    const box = sheet.entries.find((entry) => entry.id === id)!.box!
    const { name } = seats.find(({ playerId }) => playerId === sheet.playerId)!
    const written = truth[name]!.find(({ at }) => overlap(box, [...at, 1, 1]) > 0)?.text
    const [shown] = await card.locator('.reading .written').allTextContents()
    if (shown?.trim() === written) continue

    for (; cursor < index; cursor++) await press('ArrowRight')
    const others = await card.getByRole('button').allTextContents()
    const choice = others.findIndex((text) => text.replace(/^\s*\d/, '').trim() === written)
    const keys =
      written === undefined ? ['Delete'] : choice >= 0 ? [String(choice + 1)] : [...written, 'Enter']
    for (const key of keys) await press(key)
    await expect(card.getByRole('img', { name: 'Settled' })).toBeVisible()
    cursor = index + 1
  }
  await expect(button(page, /^(Accept \d+ readings?|Go on)$/)).toBeEnabled()
  const first = page.locator(`.card[data-entry="${await cards[0]!.getAttribute('data-entry')}"]`)
  await press('Enter')
  await expect(first).toBeHidden()
}

for (const name of folder ? readdirSync(folder) : []) {
  test(`keys and clicks from the photos of ${name} to the standings`, async () => {
    const read = (file: string) => JSON.parse(readFileSync(join(folder!, name, file), 'utf8'))
    const { board, players }: { board: string; players: { name: string; photos: string[] }[] } =
      read('round.json')
    const { page } = await launchApp()
    await startTournament(
      page,
      players.map((player) => player.name),
    )
    await typeBoard(page, board.toLowerCase().replace(/[\s/]|(?<=q)u/g, ''))

    let keys = fileDialogClicks
    const press = (key: string) => (keys++, page.keyboard.press(key))
    const photos = players.flatMap((player) => player.photos)
    await pickFiles(
      page,
      () => press('p'),
      photos.map((photo) => join(folder!, name, photo)),
    )
    const readSheets = async () => (await roundOn(page)).sheets.filter(({ status }) => status === 'read')
    await expect.poll(readSheets, { timeout: 120_000 }).toHaveLength(photos.length)
    for (const { label, playerId } of await readSheets()) {
      if (playerId !== null) continue
      await expect(page.getByRole('region', { name: 'A sheet without a player' })).toContainText(label)
      await press(String(1 + players.findIndex((player) => player.photos.includes(label))))
    }

    await expect(button(page, /^(Review \d+ words?|Strike out)$/)).toBeEnabled()
    await press('Enter')
    while ((await roundOn(page)).result!.provisional) {
      await expect(button(page, /^Accept \d+ readings?$/)).toBeEnabled()
      await checkScreen(page, `keys-review-${name}`)
      await reviewPage(page, read('truth.json'), press)
    }
    await expect(button(page, 'Close the round')).toBeEnabled()
    await checkScreen(page, `keys-strikeout-${name}`)
    await press('Enter')
    await expect(lanes(page)).toHaveCount(players.length)
    console.log(`${name}: ${keys} keys and clicks`)
  })
}
