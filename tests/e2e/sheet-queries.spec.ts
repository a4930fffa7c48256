import { noisePhoto } from '../support/noise.ts'
import { drawSheet } from '../support/sheets.ts'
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
  startTournament,
  toStandings,
  typeBoard,
  typeLists,
} from './support/play.ts'
import { send } from './support/room.ts'

const entries = ['planet', 'star', 'trinket', 'told', 'seat', 'strike']

test('a sheet under the wrong name, and then a second photo of it, are asked about', async () => {
  const { page } = await launchApp()
  await startTournament(page, ['North', 'East'])
  await typeBoard(page)
  const sheet = async (name: string, size: number) => [
    photo(name, (await drawSheet({ entries, name: 'North', size })).jpeg),
  ]

  await handIn(page, await sheet('first.jpg', 1000), 'East')
  await expect(heading(page, 'Is this North’s sheet?')).toBeVisible()
  await checkScreen(page, 'wrong-name')
  await button(page, 'Yes, North’s').click()
  await expect(listOf(page, 'North').getByLabel('Open first.jpg')).toBeVisible()

  await handIn(page, await sheet('second.jpg', 1100))
  await expect(heading(page, 'Are these two photos of one sheet?')).toBeVisible()
  await checkScreen(page, 'twins')
  await button(page, 'Keep the right').dblclick()
  await expect(listOf(page, 'North').getByRole('button')).toHaveAccessibleName('Open second.jpg')
  await button(page, 'Undo').click()
  await expect(heading(page, 'Are these two photos of one sheet?')).toBeVisible()
})

test('after an unreadable photo, a missing sheet and a senseless sum, Enter still reaches the standings', async () => {
  const { page } = await launchApp()
  await startTournament(page, ['North', 'East'], () => page.getByRole('radio', { name: 'Foggle' }).check())
  await typeBoard(page, '853431256498260728\n')
  await handIn(page, [photo('carpet.jpg', noisePhoto(1))], 'North')
  await expect(button(page, 'Read again')).toBeVisible({ timeout: 60_000 })
  await typeLists(page, { North: ['2³x3+4=28'] })
  await button(page, 'Go on without them').click()
  await expect(button(page, 'Leave out the unreadable photo')).toBeEnabled()
  await checkScreen(page, 'unreadable-photo')
  await next(page, 'Leave out the unreadable photo')
  await next(page, 'Rule on it')
  await checkScreen(page, 'senseless-sum')
  await page.getByLabel('what was it meant to be').fill('8x3+4=28')
  await button(page, 'Allow').click()
  await toStandings(page)
  const [{ entries }] = (await send(page, 'GET', '/tables/1')).sheets
  expect(entries).toMatchObject([{ text: '2³x3+4=28', meant: '8x3+4=28' }])
  await expect(lanes(page)).toHaveCount(2)
})
