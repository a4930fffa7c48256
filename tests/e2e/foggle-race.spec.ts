import type { Page } from '@playwright/test'
import { drawSheet } from '../support/sheets.ts'
import { controlsOn } from './support/controls.ts'
import { expect, launchApp, test } from './support/launch.ts'
import {
  button,
  checkScreen,
  handIn,
  heading,
  lanes,
  listOf,
  next,
  photo,
  pointAt,
  scoreOf,
  startTournament,
  strikeOut,
  toPhoto,
  typeLists,
} from './support/play.ts'

const grid = '8534312564982607'

/** Chooses the game by its key, then types the dice and whatever keys follow them. */
async function setUp(page: Page, gameKey: string, game: string, keys = '') {
  await expect(page.getByLabel('Row 1, column 1')).toBeFocused()
  await page.keyboard.press(gameKey)
  await expect(button(page, 'Game and variation')).toContainText(game)
  await page.keyboard.type(grid + keys)
  await expect(page.getByText('can be reached')).toBeVisible()
  await checkScreen(page, `foggle-${gameKey}`)
  expect((await controlsOn(page)).length, game).toBeLessThanOrEqual(10)
  await toPhoto(page)
}

async function finishRound(page: Page, north: string, east: string) {
  await expect(scoreOf(page, 'North')).toHaveText(`Points: ${north}`)
  await expect(scoreOf(page, 'East')).toHaveText(`Points: ${east}`)
  await next(page, 'See the standings')
  await expect(lanes(page)).toHaveCount(2)
}

async function playTyped(page: Page, lists: Record<string, string[]>, north: string, east: string) {
  await typeLists(page, lists)
  await strikeOut(page)
  await finishRound(page, north, east)
}

test('all six games in one race to 100', async () => {
  const { page } = await launchApp()
  await startTournament(page, ['North', 'East'], () => page.getByLabel('Foggle').check())

  // A photographed sheet: its false sum costs nothing until a person has seen it.
  await setUp(page, 'k', 'Key number', '28\n')
  const sums = ['5x4+8=28', '8+5+3=28']
  const { jpeg } = await drawSheet({ entries: sums })
  await handIn(page, [photo('east.jpg', jpeg)], 'East')
  await expect(listOf(page, 'East')).toContainText('2 sums', { timeout: 120_000 })
  await typeLists(page, { North: ['(5x4)+8=28', '8+4*5', '3+1=4, 5+2=7, 4x7=28', '9x4-6'] })
  await expect(page.getByRole('list', { name: 'Entries to check' })).toContainText('is 16, not 28')
  await checkScreen(page, 'foggle-review')
  await next(page, /^Accept/)
  await strikeOut(page)
  await expect(listOf(page, 'East')).toContainText('1 wrong × −4')

  // A correction, which turns North's wrong sum into a third correct one.
  await pointAt(page, 'North', '9x4-6')
  await checkScreen(page, 'foggle-tally')
  await page.keyboard.press('e')
  await expect(page.getByRole('dialog')).toBeVisible()
  await page.keyboard.type('=9x4-8\n')
  await finishRound(page, '16', '−2')
  await expect(lanes(page).last()).toContainText('−2')
  await checkScreen(page, 'foggle-race')

  // A tie for most.
  await next(page, 'Next round')
  await setUp(page, 'o', 'Own key', '28\n12\n')
  await playTyped(page, { North: ['8x3+4', '(8+6)x2'], East: ['4+3+5', '3x(5-1)=12'] }, '14', '14')

  await next(page, 'Next round')
  await setUp(page, 'z', 'Zero')
  await playTyped(
    page,
    { North: ['5+3-8', '2+1-3', '8+1-9', '9-8-1', '3x2-6', '5-3-(8/4)'], East: ['8+5-3'] },
    '20',
    '−4',
  )

  await next(page, 'Next round')
  await setUp(page, 'w', 'Longest row')
  await playTyped(
    page,
    { North: ['2+1+5', '3+1+5', '3+2+5', '3+2+6', '4+3+5'], East: ['2+1+5=8', '3+2+5=10'] },
    '20',
    '2',
  )

  await next(page, 'Next round')
  await setUp(page, 'l', 'Lure')
  await playTyped(
    page,
    { North: ['4+3+5-8', '8+3-4-5', '4x3+5-8', '8+5-4x3'], East: ['(5+7):(4+8)=1'] },
    '18',
    '2',
  )

  await next(page, 'Next round')
  await setUp(page, 's', 'Snail')
  const snail = (twelfth: number) => `8-5/3x4+5-8+7+0-6/2+6+${twelfth}+1+2-9=4`
  await playTyped(page, { North: [snail(3)], East: [snail(5)] }, '12', '−4')
  await expect(heading(page, 'North wins!')).toBeVisible()
  await expect(lanes(page)).toContainText([/North100/, /East8/])
})
