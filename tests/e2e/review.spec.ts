import type { Page } from '@playwright/test'
import { controlsOn } from './support/controls.ts'
import { launchWithDoubts } from './support/doubts.ts'
import { expect, test } from './support/launch.ts'
import {
  button,
  checkScreen,
  closeTable,
  lanes,
  listOf,
  menu,
  next,
  openRound,
  pointAt,
  scoreOf,
  strikeOut,
} from './support/play.ts'

const cards = (page: Page) => page.getByRole('list', { name: 'Entries to check' }).getByRole('listitem')
const readings = (page: Page) => cards(page).locator('.reading .written')
const field = (page: Page) => page.getByLabel('What is written', { exact: true })

test('one page asks what matters, holds still, and keeps what is typed', async () => {
  const page = await launchWithDoubts({
    North: [
      { star: 0.6, stir: 0.39 },
      { horse: 0.6, house: 0.39 },
      { seat: 0.51, seal: 0.48 },
    ],
    East: [
      { told: 0.6, toll: 0.39 },
      { trinket: 0.7, trivet: 0.29 },
      { star: 0.6, scar: 0.39 },
    ],
    Georgiana: [
      { plant: 0.7, slant: 0.2, plait: 0.09 },
      { seal: 0.51, seam: 0.48 },
    ],
  })
  await expect(cards(page)).toHaveCount(7)
  const before = await readings(page).allTextContents()
  expect(before.slice(0, 2)).toEqual(['trinket', 'plant'])
  expect(before.lastIndexOf('star') - before.indexOf('star')).toBe(1)
  await expect(cards(page).first()).toContainText('5 points for East')
  await expect(cards(page).first().getByText('on the board')).toHaveCount(1)
  await expect(cards(page).filter({ hasText: 'stir' })).toContainText('East has this too')
  expect((await controlsOn(page)).length).toBeLessThanOrEqual(10)
  await checkScreen(page, 'questions')

  await test.step('an answer changes no other card', async () => {
    const own = cards(page).filter({ hasText: 'seam' })
    await own.dblclick({ position: { x: 20, y: 60 } })
    await field(page).fill('seat')
    await cards(page)
      .first()
      .click({ position: { x: 20, y: 60 } })
    await expect(own.getByRole('img', { name: 'Settled' })).toBeVisible()
    await page.keyboard.press('ControlOrMeta+z')
    await expect(own.getByRole('img', { name: 'Settled' })).toBeHidden()
    await expect(readings(page)).toHaveText(before)
    await own.click({ position: { x: 20, y: 60 } })
    await page.keyboard.press('1')
    await expect(own.locator('.reading')).toContainText('seam')
    await own.getByRole('button', { name: 'seal' }).click()
    await expect(own.getByRole('img', { name: 'Settled' })).toBeVisible()
    await expect(readings(page)).toHaveText(before)
    await checkScreen(page, 'questions-answered')
  })

  await test.step('the blue button takes a correction that is still being typed', async () => {
    await cards(page)
      .nth(1)
      .dblclick({ position: { x: 20, y: 60 } })
    await field(page).fill('planet')
    await button(page, /^Accept/).click()
    await strikeOut(page)
    await expect(listOf(page, 'Georgiana')).toContainText('planet')
    await expect(await pointAt(page, 'North', 'horse')).not.toContainText(/unchecked/i)
    await expect(page.getByText(/^Unchecked:/)).toBeVisible()
    await checkScreen(page, 'unchecked')
  })

  await test.step('so does the dialog', async () => {
    await pointAt(page, 'East', 'told')
    await page.keyboard.press('e')
    await button(page, 'Type it').click()
    await field(page).fill('strikeout')
    await button(page, 'That is right').click()
    await expect(scoreOf(page, 'East')).toContainText('16')
  })

  await menu(page, /^Check everything/)
  await expect(readings(page)).toHaveText(['horse'])
  await menu(page, 'Check only what matters')
  await expect(lanes(page)).toHaveCount(3)
  await expect(page.getByText('provisional')).toBeHidden()
})

test('a ruling on a closed round brings a question back', async () => {
  const page = await launchWithDoubts({
    North: [{ horse: 0.8, plart: 0.19 }],
    East: [{ plart: 0.999 }, { star: 0.999 }],
  })
  await closeTable(page)
  await openRound(page, 1)
  await pointAt(page, 'East', 'plart')
  await page.keyboard.press('a')
  await next(page, 'See the standings')
  await page.getByRole('link', { name: 'Settle them' }).click()
  await expect(cards(page)).toContainText(['2 points for East'])
  await next(page, 'Accept 1 reading')
  await expect(lanes(page).first()).toContainText('East3')
  await expect(page.getByText('provisional')).toBeHidden()
})

test('a word that was left out comes back by every way out of its editor but Esc', async () => {
  const page = await launchWithDoubts({
    North: [{ star: 0.6, stir: 0.39 }],
    East: [{ told: 0.6, toll: 0.39 }],
  })
  const own = cards(page).filter({ hasText: 'stir' })
  const waysOut = {
    Enter: () => page.keyboard.press('Enter'),
    'another card': () =>
      cards(page)
        .filter({ hasText: 'toll' })
        .click({ position: { x: 20, y: 60 } }),
    'the heading': () => page.getByRole('heading', { level: 1 }).click(),
    Esc: () => page.keyboard.press('Escape'),
  }
  for (const [way, leave] of Object.entries(waysOut)) {
    await own.click({ position: { x: 20, y: 60 } })
    await page.keyboard.press('Delete')
    await expect(own).toContainText('Left out')
    await own.dblclick({ position: { x: 20, y: 60 } })
    await expect(field(page)).toHaveValue('star')
    await field(page).fill('star')
    await leave()
    await expect(own.locator('.reading'), way).toContainText(way === 'Esc' ? 'Left out' : 'star')
  }
  await own.dblclick({ position: { x: 20, y: 60 } })
  await button(page, /^Accept/).click()
  await strikeOut(page)
  await expect(scoreOf(page, 'North')).toContainText('1')
})
