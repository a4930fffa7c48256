import { drawSheet } from '../support/sheets.ts'
import { expect, launchApp, test } from './support/launch.ts'
import {
  button,
  checkScreen,
  goHome,
  heading,
  lanes,
  listOf,
  next,
  photo,
  pickFiles,
  pointAt,
  scoreOf,
  startTournament,
  strikeOut,
  toPhoto,
  toStandings,
  typeBoard,
} from './support/play.ts'

test('a first launch offers a sample round, which the real reader reads', async () => {
  const { page } = await launchApp()
  await expect(button(page, 'Try a sample round')).toBeVisible()
  await checkScreen(page, 'welcome')
  await page.keyboard.press('s')
  await strikeOut(page)
  await expect(await pointAt(page, 'East', 'strikeout')).toContainText('11')
  await expect(heading(page, 'Nobody found')).toBeVisible()
  await checkScreen(page, 'strikeout')

  await page.keyboard.press('0')
  await expect(page.getByRole('img', { name: /The photo/ })).toBeVisible()
  await checkScreen(page, 'photo')
  await page.keyboard.press('Escape')
  await goHome(page)
  await expect(heading(page, 'Tournaments')).toBeVisible()
  await checkScreen(page, 'home')
})

test('bad photos and a short board each get a message, and the round goes on', async () => {
  const { page } = await launchApp()
  await startTournament(page, ['North', 'East'])
  await page.keyboard.type('strieankploemdu\n')
  await expect(page.getByRole('alert')).toContainText('The board has 15 dice, but Boggle needs 16')
  await page.keyboard.type('t')
  await expect(page.getByRole('alert')).toBeHidden()
  await toPhoto(page)

  const { jpeg: good } = await drawSheet({ name: 'North', entries: ['planet', 'star', 'told'] })
  const { jpeg: blank } = await drawSheet({ entries: [] })
  const photos = [
    photo('torn.jpg', good.subarray(0, 900)),
    photo('north.jpg', good),
    photo('again.jpg', good),
    photo('blank.jpg', blank),
  ]
  await pickFiles(page, () => page.keyboard.press('p'), photos)
  await expect(page.getByRole('alert')).toContainText([
    /^torn\.jpg: \w/,
    /^again\.jpg: This photo was already handed in/,
  ])
  await expect(page.getByText('No writing was found')).toBeVisible({ timeout: 120_000 })
  await checkScreen(page, 'bad-photos')
  await button(page, 'Remove blank.jpg').click()
  await expect(button(page, 'Go on without them')).toBeVisible()
  await page.keyboard.press('g')
  await strikeOut(page)
  await expect(scoreOf(page, 'North')).not.toHaveText('Points: 0')

  await toStandings(page)
  await expect(lanes(page).last()).toContainText('East–absent')
})

test('review types, drops, splits and joins by key, and will not be skipped by accident', async () => {
  const { page } = await launchApp()
  // With a penalty, every invalid word that was only read by machine needs a look.
  await startTournament(page, ['North'], async () => {
    await page.getByText('House rules and more').click()
    await page.getByLabel('Points for an invalid word').fill('-1')
  })
  await typeBoard(page)
  const { jpeg } = await drawSheet({
    entries: ['stone', 'plart', 'horse', 'window', 'garden'],
    name: 'North',
  })
  await pickFiles(page, () => page.keyboard.press('p'), [photo('north.jpg', jpeg)])
  await expect(heading(page, 'Is this what they wrote?')).toBeVisible({ timeout: 120_000 })

  await page.keyboard.press('ControlOrMeta+4')
  await expect(button(page, 'Close the round')).toBeEnabled()
  await expect(scoreOf(page, 'North')).toBeHidden()
  await page.keyboard.press('x')
  await expect(page.getByText('5 entries are still unsure')).toBeVisible()
  await checkScreen(page, 'unfinished')
  await expect(page.getByRole('dialog')).toContainText('Review 5 words')
  await page.keyboard.press('Enter')

  const cards = page.getByRole('list', { name: 'Entries to check' }).getByRole('listitem')
  await expect(cards).toHaveCount(5)
  const shown = await cards.locator('.reading .written').allTextContents()
  await checkScreen(page, 'review')
  await page.keyboard.type('trink')
  await expect(cards.first().getByRole('button').first()).toContainText('trinket')
  await checkScreen(page, 'review-typing')
  await page.keyboard.press('Tab')
  await page.keyboard.press('ArrowRight')
  await page.keyboard.press('Delete')
  await page.keyboard.press('/')
  await expect(cards).toHaveCount(6)
  await page.keyboard.press('+')
  await expect(cards).toHaveCount(5)
  await next(page, 'Accept 3 readings')
  await strikeOut(page)
  await button(page, 'Show faults').click()
  const texts = await listOf(page, 'North').locator('li .written').allTextContents()
  expect(texts.sort()).toEqual(['trinket', shown[1], shown[3], shown[4]].sort())
})
