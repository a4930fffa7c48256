import { readFileSync } from 'node:fs'
import type { Page } from '@playwright/test'
import { readPdf } from '../main/reports/support.ts'
import { drawSheet } from '../support/sheets.ts'
import { trayPhoto } from '../support/trays.ts'
import { hasChromium } from './support/launch-chromium.ts'
import { expect, launchApp, test } from './support/launch.ts'
import { closePhones, phoneAt, scan, shoot } from './support/phones.ts'
import {
  button,
  checkScreen,
  closeTable,
  dice,
  heading,
  lanes,
  menu,
  next,
  openPhones,
  openRound,
  photo,
  pickFiles,
  toPhoto,
} from './support/play.ts'
import { card, expectNoSidewaysScroll, send, sendLists, table, tablesOn } from './support/room.ts'

test.afterEach(closePhones)

const pupils = (
  'Ada Ben Cleo Dev Ella Finn Gus Hana Ivan Jade Kofi Lena Milo Nora ' +
  'Omar Pia Quinn Rosa Sam Tara Uma Vik Wren Xena Yusuf Zoe Amir Beth'
).split(' ')

const choose = (page: Page, choice: string) => page.getByText(choice, { exact: true }).click()

async function fillIn(page: Page, names: string[]) {
  await button(page, 'New tournament').click()
  await page.getByLabel('Players, clockwise').fill(names.join('\n'))
  await expect(page.getByText('Several tables')).toBeVisible()
}

test('a class of 28 plays one board at seven tables, in teams, with photos and a phone', async () => {
  test.skip(!hasChromium, 'The phone is a Chromium')
  const app = await launchApp()
  const { page } = app

  await test.step('tables and teams', async () => {
    await fillIn(page, pupils)
    await expect(page.getByLabel('Play by the Classroom rules')).toBeVisible()
    await choose(page, 'One round')
    await choose(page, 'Several tables')
    await expect(page.getByText('28 players: 7 tables of 4.')).toBeVisible()
    await choose(page, 'One board for all')
    await page.getByLabel('Seat each round').selectOption('As in the round before')
    await page.getByLabel('Number of teams').fill('4')
    await button(page, 'Deal out evenly').click()
    await page.getByLabel('Name of the team Bears').fill('Pandas')
    await page.keyboard.press('Enter')
    await expect(page.getByRole('region', { name: 'Pandas' }).getByRole('button')).toHaveCount(7)
    await checkScreen(page, 'class-new')
    await button(page, 'Start the tournament').click()
    await expect(card(page, 7)).toContainText('No dice yet')
  })
  const screen = await app.secondWindow(() => menu(page, 'Big screen'))

  await test.step('seating by clicks, by dragging and by keys', async () => {
    const seat = (name: string) => page.getByRole('button', { name: new RegExp(`^${name} `) })
    await button(page, 'Change the seating').click()
    await seat('Ada').click()
    await checkScreen(page, 'class-seating')
    await seat('Ella').click()
    await expect(table(page, 2)).toContainText('Ada')
    await seat('Ada').dragTo(table(page, 1))
    await expect(table(page, 1)).toContainText('Ada')
    await page.getByLabel('Find a player').fill('ell')
    await page.keyboard.press('Enter')
    await expect(seat('Ella')).toBeFocused()
    await page.keyboard.press('ArrowRight')
    await page.keyboard.press('Enter')
    await expect(table(page, 2)).toContainText('Ella')

    await seat('Beth').click()
    await button(page, 'Sits this round out').click()
    await button(page, 'Seat Beth').click()
    await expect(table(page, 7)).toContainText('Beth')
    await expect(table(screen, 2)).toContainText('Ella')
    await checkScreen(screen, 'class-screen-seating')
    await button(page, 'Back to the room').click()
  })

  await test.step('one board and one timer', async () => {
    await next(page, 'Dice for the room')
    await expect(page.getByLabel('Row 1, column 1')).toBeFocused()
    await page.keyboard.type(dice)
    await next(page, 'Back to the room')
    await expect(card(page, 7)).toContainText('Dice set')
    await expect(heading(screen, 'Find your table')).toBeVisible()
    await next(page, 'Start')
    await expect(screen.locator('.die')).toHaveCount(16)
    await expect(screen.getByRole('timer')).toContainText(/^[23]:/)
  })

  const phone = await test.step('sheets find their tables', async () => {
    await sendLists(page, (name) => (['Kofi', 'Rosa', 'Zoe'].includes(name) ? undefined : 'star'))
    await expect(card(page, 1)).toContainText('Ready to close')
    await expect(page.getByText('Still to come: Kofi, Rosa and Zoe')).toBeVisible()
    await checkScreen(page, 'class-room')
    await checkScreen(screen, 'class-screen-play')
    const sheets = [
      photo('a.jpg', (await drawSheet({ name: 'KOFI', entries: ['trinket', 'star'] })).jpeg),
      photo('b.jpg', (await drawSheet({ name: 'ROSA', entries: ['planet', 'seat'], seed: 2 })).jpeg),
    ]
    await pickFiles(page, () => button(page, 'Hand in photos').click(), sheets)
    await openPhones(page, 'Players’ phones')
    const phone = await phoneAt(await scan(page))
    await next(page, 'Leave it on')
    await button(phone, 'Zoe').tap()
    await expect(phone.getByText('You are at table 7')).toBeVisible()
    await shoot(phone, /^Photograph/, (await drawSheet({ entries: ['plant', 'star'], seed: 3 })).jpeg)
    await expect(page.getByText('28 of 28 handed in')).toBeVisible({ timeout: 120_000 })
    await expect(async () => {
      const onward = button(page, /^(Review table \d|Accept \d+ readings?|Back to the room)$/)
      if (await onward.isVisible()) await onward.click({ timeout: 2000 })
      await expect(button(page, 'Close the round')).toBeEnabled({ timeout: 1000 })
    }).toPass({ timeout: 120_000 })
    return phone
  })

  await test.step('a table’s own screens', async () => {
    await card(page, 3).click()
    await expect(page.getByRole('region', { name: 'Kofi', exact: true })).toContainText(/trinket/i)
    await checkScreen(page, 'class-table')
    await expectNoSidewaysScroll(page)
    await page.getByLabel('Table', { exact: true }).selectOption('Table 5')
    await expect(page.getByRole('region', { name: 'Rosa', exact: true })).toContainText(/planet/i)
    await next(page, 'Close table 5')
    await expect(card(page, 5)).toContainText('Closed')
  })

  await test.step('the standings, and the feedback in seating order', async () => {
    await next(page, 'Close the round')
    await expect(heading(page, 'Kofi wins!')).toBeVisible()
    await expect(page.getByRole('list', { name: 'Team standings' }).getByRole('listitem')).toHaveCount(4)
    await expect(heading(phone, 'Kofi wins!')).toBeVisible()
    await expect(screen.getByText(/Best team/)).toBeVisible()
    await checkScreen(page, 'class-race')
    await checkScreen(screen, 'class-screen-race')
    await button(page, 'Reports and exports').click()
    const { file } = await app.download(() => button(page, 'Feedback').click())
    const { pages, text } = await readPdf({ bytes: readFileSync(file) })
    expect(pages.map((each) => each.text.split(' ')[0])).toEqual(
      (await tablesOn(page)).flatMap(({ names }) => names),
    )
    expect(text).not.toContain('You scored 0')
  })
})

test('a club of 16 plays three rounds by places, and a final', async () => {
  const app = await launchApp()
  const { page } = app
  const members = pupils.slice(0, 16)
  const best: Record<string, string> = { Ada: 'strikeout', Ben: 'trinket', Cleo: 'planet', Dev: 'plant' }
  await fillIn(page, members)
  for (const choice of ['Several rounds', 'Several tables', 'Places at the table', 'A final'])
    await choose(page, choice)
  await expect(page.getByText('points scored break ties')).toBeVisible()
  await button(page, 'Start the tournament').click()
  await expect(card(page, 4)).toBeVisible()
  const screen = await app.secondWindow(() => menu(page, 'Big screen'))

  const met = new Set<string>()
  for (const round of [1, 2, 3]) {
    await next(page, 'Start')
    const tables = await tablesOn(page)
    for (const { names } of tables)
      for (const a of names) for (const b of names) if (a < b) met.add(`${a} ${b}`)
    if (round === 1) {
      await next(page, 'Dice for table 1')
      await expect(page.getByLabel('Row 1, column 1')).toBeFocused()
      await page.keyboard.type(dice)
      await next(page, 'Dice for table 2')
      await expect(page.getByText(/^Table 2: /)).toBeVisible()
      await checkScreen(page, 'club-board')
      await page.getByRole('link', { name: 'Room' }).click()
      await expect(screen.getByRole('timer')).toBeVisible()
    }
    for (const { id } of tables) await send(page, 'PUT', `/tables/${id}/board`, { text: dice })
    await sendLists(page, (name) => best[name] ?? 'star')
    await next(page, 'Close the round')
    await expect(lanes(page).first()).toContainText(`Ada${4 * round}${11 * round} pts`)
    if (round < 3) await next(page, 'Next round')
  }
  expect(met.size, 'nobody met twice').toBe(3 * 4 * 6)

  await expect(screen.getByText(/^Through to the final: Ada/)).toBeVisible()
  await checkScreen(page, 'club-race')
  await checkScreen(screen, 'club-screen-race')
  await next(page, 'Start the final')
  await expect(page.getByLabel('Row 1, column 1')).toBeFocused()
  await menu(page, 'Seat the final again')
  await menu(page, 'Cancel the final')
  await expect(page.getByText(/^Through to the final/)).toBeVisible()
  await next(page, 'Start the final')
  await expect(page.getByLabel('Row 1, column 1')).toBeFocused()
  await page.keyboard.type(dice)
  await toPhoto(page)
  const [{ names: finalists }] = await tablesOn(page)
  await sendLists(page, (name) => (name === finalists.find((each) => each !== 'Ada') ? 'trinket' : 'star'))
  await closeTable(page)
  const winner = finalists.find((each) => each !== 'Ada')
  await expect(heading(page, `${winner} wins!`)).toBeVisible()
  await expect(screen.getByText('Decided in the final')).toBeVisible()
  await expect(lanes(screen).first()).toContainText('Final 5')
  await expect(lanes(page).nth(1)).toContainText('Ada')

  await openRound(page, 2)
  await card(page, 3).click()
  await expect(page.getByLabel('Table', { exact: true }).locator(':checked')).toContainText('Table 3')
})

test('a crowd changes its mind about tables, photographs one board, and undoes a close', async () => {
  const { page } = await launchApp()
  await fillIn(page, pupils.slice(0, 12))
  await page.getByLabel('Play by the Classroom rules').check()
  await button(page, 'Start the tournament').click()
  await expect(page.getByLabel('Row 1, column 1')).toBeFocused()
  await menu(page, 'Settings')
  for (const choice of ['For a class or a club', 'Several tables', 'One board for all'])
    await choose(page, choice)
  await button(page, 'Save').click()

  // The table on the screen is cleared away.
  await page.getByLabel('Table', { exact: true }).selectOption('Table 3')
  await menu(page, 'Settings')
  await choose(page, 'One table')
  await button(page, 'Save').click()
  await expect(page.getByText(/is game master/)).toBeVisible()
  await page.getByRole('banner').getByRole('button', { name: 'Undo' }).click()
  await page.getByRole('link', { name: 'Room' }).click()

  await expect(card(page, 3)).toContainText('No dice yet')
  await pickFiles(page, () => button(page, 'Pick photos').click(), [photo('dice.jpg', trayPhoto('boggle'))])
  await expect(card(page, 3)).toContainText('Dice set', { timeout: 120_000 })
  await sendLists(page, (name) => (name === 'Lena' ? 'bees veto' : 'bees'))
  await button(page, 'Close the round').dblclick()
  await expect(lanes(page).first()).toContainText('Lena3')
  await page.getByRole('banner').getByRole('button', { name: 'Undo' }).click()
  await next(page, 'Back to round 1')
  await expect(card(page, 3)).toContainText('Ready to close')
})

test('the big screen has long team names whole, and someone without a sheet is absent', async () => {
  const app = await launchApp()
  const { page } = app
  await fillIn(page, pupils)
  await choose(page, 'Several tables')
  await page.getByLabel('Number of teams').fill('4')
  await button(page, 'Deal out evenly').click()
  await page.getByLabel('Name of the team Bears').fill('The Magnificent Word Wizards')
  await button(page, 'Start the tournament').click()
  await expect(card(page, 7)).toBeVisible()
  const screen = await app.secondWindow(() => menu(page, 'Big screen'))
  async function expectWhole(shot: string) {
    const names = screen.getByText(/^(The Magnificent|Badgers)/)
    await expect(names.first()).toBeVisible()
    await checkScreen(screen, shot)
    expect(
      await names.evaluateAll((all) => all.filter((name) => name.scrollWidth > name.clientWidth + 1).length),
    ).toBe(0)
  }
  await expectWhole('teams-screen-seating')

  const tables = await tablesOn(page)
  for (const { id } of tables) await send(page, 'PUT', `/tables/${id}/board`, { text: dice })
  await sendLists(page, (name) => (name === 'Ada' ? undefined : name === 'Ben' ? 'trinket' : 'star'))
  for (const { id } of tables) await send(page, 'POST', `/tables/${id}/close`, { provisionally: true })
  await expect(page.getByRole('list', { name: 'Tables' }).getByText('absent')).toHaveCount(1)
  await checkScreen(page, 'absent-room')
  await next(page, 'See the standings')
  await expect(lanes(page).last()).toHaveText('Ada–absent')
  await checkScreen(page, 'absent-race')
  await expect(lanes(screen).last()).toHaveText('Ada–absent')
  await expectWhole('teams-screen-race')
})
