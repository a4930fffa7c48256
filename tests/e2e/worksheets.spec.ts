import { readFileSync } from 'node:fs'
import { parseBoard } from '../../src/shared/games/boggle/board.ts'
import { findPath } from '../../src/shared/games/boggle/path.ts'
import { solveFoggle } from '../../src/shared/games/foggle/search/solve.ts'
import { resolveRules } from '../../src/shared/rules.ts'
import { fillWorksheet, printedPages } from '../support/sheets-printed.ts'
import { expect, launchApp, test } from './support/launch.ts'
import {
  button,
  checkScreen,
  heading,
  lanes,
  listOf,
  menu,
  photo,
  pickFiles,
  strikeOut,
  toStandings,
} from './support/play.ts'
import { send } from './support/room.ts'

const week = ['planet', 'plant', 'star', 'train', 'paint']

test('a teacher prepares two worksheets, prints them, and hands in a mixed pile', async () => {
  const app = await launchApp()
  const { page } = app
  const dice = async () =>
    (await page.getByRole('group', { name: 'Board' }).filter({ visible: true }).innerText()).replace(
      /\s+/g,
      ' ',
    )
  async function saveAndPrint() {
    await button(page, 'Save the worksheet').click()
    await page.getByRole('radio', { name: 'A4' }).check()
    await checkScreen(page, 'worksheet-print')
    const key = await app.download(() => button(page, 'Save the answer key').click())
    const { file } = await app.download(() => button(page, 'Save the pages as a PDF').click())
    await page.keyboard.press('Escape')
    return { keyName: key.name, pages: await printedPages(readFileSync(file)) }
  }

  await page.getByRole('link', { name: 'Worksheets' }).click()
  await checkScreen(page, 'worksheets-first')
  await button(page, 'Prepare a worksheet').click()
  await page.getByLabel('Title').fill('Week 3')
  await page.getByLabel('Pupils').fill('North, East')
  await page.getByLabel('This week’s words').fill([...week, 'at'].join('\n'))
  await button(page, 'Make a board').click()
  await expect(heading(page, '5 of 6 are on the board')).toBeVisible({ timeout: 60_000 })
  await expect(heading(page, 'Left out. A word needs 3 letters or more:')).toBeVisible()
  const { board } = parseBoard(await dice())
  expect(week.filter((word) => findPath(board, word))).toEqual(week)
  await checkScreen(page, 'worksheet-words')
  const words = await saveAndPrint()
  expect(words.keyName).toBe('Week 3 - answer key.pdf')
  expect(words.pages).toHaveLength(4)

  await button(page, 'Prepare a worksheet').click()
  await page.getByLabel('Title').fill('Adding up')
  await page.getByRole('radio', { name: /Foggle/ }).check()
  await page.getByRole('radio', { name: /^\+\s−$/ }).check()
  await button(page, 'Make a grid').click()
  await expect(page.getByText(/It has 1[01] solutions/)).toBeVisible({ timeout: 60_000 })
  const key = Number(/\d+/.exec(await heading(page, /make \d+/).innerText())[0])
  const setup = { game: 'key-number', key, grid: (await dice()).match(/\d/g).map(Number) }
  const [solution] = solveFoggle(setup, resolveRules('key-number', { signs: '+-' })).solutions
  await checkScreen(page, 'worksheet-grid')
  const sums = await saveAndPrint()

  await pickFiles(page, () => button(page, 'Hand in photos').click(), [
    photo('1.jpg', fillWorksheet(words.pages[1], { entries: ['planet', 'star'], tilt: -5 })),
    photo('2.jpg', fillWorksheet(sums.pages[0], { entries: [`${solution.text}=${key}`], family: 'foggle' })),
    photo('3.jpg', fillWorksheet(words.pages[0], { entries: ['star', 'train'], tilt: 183, seed: 2 })),
  ])
  await expect(page.getByText('3 pages went to their worksheets')).toBeVisible({ timeout: 90_000 })
  await expect(button(page, /^Week 3.*2 of 2 handed in\.$/)).toBeVisible({ timeout: 90_000 })
  await expect(button(page, /^Adding up.*1 of 2 handed in\.$/)).toBeVisible({ timeout: 90_000 })

  // A word's own points, 2 for a target word, and 1 if nobody else has it.
  await button(page, /^Week 3/).click()
  await strikeOut(page)
  await expect(listOf(page, 'North').locator('.score')).toContainText('8')
  await expect(listOf(page, 'East').locator('.score')).toContainText('9')
  await checkScreen(page, 'worksheet-lists')

  await button(page, 'Menu').click()
  await page.getByRole('link', { name: 'Worksheets' }).click()
  await expect(button(page, /^Week 3.*Marked/)).toBeVisible()
  await checkScreen(page, 'worksheets')
  await page.getByRole('link', { name: 'The class at a glance' }).click()
  await expect(button(page, 'STAR 2 of 2')).toBeVisible()
  await page.goBack()
  await button(page, /^Adding up/).click()
  await button(page, /^Go on without/).click()
  await toStandings(page)
  await expect(lanes(page).first()).toContainText(/North.*12/s)
})

test('a class plays this week’s words at the table', async () => {
  const { page } = await launchApp()
  const { tournamentId, tableId } = await send(page, 'POST', '/tournaments', {
    players: 'North, East',
    newGroup: '3B',
  })
  await page.evaluate((hash) => (location.hash = hash), `/tournament/${tournamentId}/table/${tableId}/board`)
  await menu(page, 'Prepare the dice')
  await page.getByLabel('This week’s words').fill(week.join(', '))
  await button(page, 'Make a board').click()
  await expect(heading(page, '5 of 5 are on the board')).toBeVisible({ timeout: 60_000 })
  await checkScreen(page, 'prepare-dice')
  await button(page, 'Use these dice').click()
  await menu(page, /rules/i)
  await expect(page.getByLabel('Target words')).toHaveValue(week.join(', '))
  await checkScreen(page, 'rules-with-targets')
})
