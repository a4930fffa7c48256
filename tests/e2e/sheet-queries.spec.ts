import { drawSheet } from '../support/sheets.ts'
import { expect, launchApp, test } from './support/launch.ts'
import {
  button,
  checkScreen,
  heading,
  listOf,
  photo,
  pickFiles,
  startTournament,
  typeBoard,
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
