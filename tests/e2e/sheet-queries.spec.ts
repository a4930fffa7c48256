import { noisePhoto } from '../support/noise.ts'
import { drawSheet } from '../support/sheets.ts'
import { expect, launchApp, test } from './support/launch.ts'
import {
  button,
  checkScreen,
  heading,
  lanes,
  listOf,
  next,
  photo,
  pickFiles,
  startTournament,
  strikeOut,
  typeBoard,
  typeLists,
} from './support/play.ts'

const entries = ['planet', 'star', 'trinket', 'told', 'seat', 'strike']

test('a sheet under the wrong name, and then a second photo of it, are asked about', async () => {
  const { page } = await launchApp()
  await startTournament(page, ['North', 'East'])
  await typeBoard(page)
  const handIn = async (way: string, name: string, size: number) =>
    pickFiles(page, () => button(page, way).click(), [
      photo(name, (await drawSheet({ entries, name: 'North', size })).jpeg),
    ])

  await handIn('Photo for East', 'first.jpg', 1000)
  await expect(heading(page, 'Is this North’s sheet?')).toBeVisible()
  await checkScreen(page, 'wrong-name')
  await button(page, 'Yes, North’s').click()
  await expect(listOf(page, 'North')).toContainText('first.jpg')

  await handIn('Pick photos', 'second.jpg', 1100)
  await expect(heading(page, 'Are these two photos of one sheet?')).toBeVisible()
  await checkScreen(page, 'twins')
  await button(page, 'Keep the right').dblclick()
  await expect(listOf(page, 'North')).not.toContainText('first.jpg')
  await expect(listOf(page, 'North')).toContainText('second.jpg')
  await button(page, 'Undo').click()
  await expect(heading(page, 'Are these two photos of one sheet?')).toBeVisible()
})

test('after an unreadable photo, a missing sheet and a senseless sum, Enter still reaches the standings', async () => {
  const { page } = await launchApp()
  await startTournament(page, ['North', 'East'], () => page.getByRole('radio', { name: 'Foggle' }).check())
  await typeBoard(page, '853431256498260728\n')
  await pickFiles(page, () => button(page, 'Photo for North').click(), [photo('carpet.jpg', noisePhoto(1))])
  await expect(button(page, 'Read again')).toBeVisible({ timeout: 60_000 })
  await typeLists(page, { North: ['2³x3+4=28'] })
  await button(page, 'Go on without them').click()
  await next(page, 'Rule on it')
  await checkScreen(page, 'senseless-sum')
  await button(page, 'Refuse').click()
  await next(page, 'Go on')
  await expect(button(page, 'Leave out the unreadable photo')).toBeEnabled()
  await checkScreen(page, 'unreadable-photo')
  await next(page, 'Leave out the unreadable photo')
  await strikeOut(page)
  await next(page, 'Close the round')
  await next(page, 'Close it anyway')
  await expect(lanes(page)).toHaveCount(2)
})
