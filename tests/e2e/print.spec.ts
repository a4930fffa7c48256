import { GlobalFonts } from '@napi-rs/canvas'
import { resourcePath } from '../../src/main/resources.ts'
import { photograph } from '../support/sheets-camera.ts'
import { drawPage } from '../support/sheets.ts'
import { expect, launchApp, test } from './support/launch.ts'
import { button, checkScreen, handIn, listOf, photo, startTournament, typeBoard } from './support/play.ts'

GlobalFonts.registerFromPath(resourcePath('fonts', 'NotoSans-Regular.ttf'), 'typeset')

test('a worksheet’s print is set aside, and one click brings a piece back', async () => {
  const { canvas } = drawPage({ name: 'North', entries: ['star', 'plant', 'told', 'seat'], paper: 'plain' })
  const context = canvas.getContext('2d')
  context.font = '34px typeset'
  context.fillStyle = '#111'
  context.fillText('Words must have three letters or more.', 110, 640)

  const { page } = await launchApp()
  await startTournament(page, ['North', 'East'])
  await typeBoard(page)
  await handIn(page, [photo('north.jpg', photograph(canvas).jpeg)])
  await expect(listOf(page, 'North')).toContainText('of print were set aside', { timeout: 60_000 })
  await expect(listOf(page, 'North')).toContainText('4 words')

  await button(page, 'Open north.jpg').click()
  const print = page.getByRole('list', { name: 'Entries' }).getByRole('button', { name: /print$/ })
  await expect(print.first()).toBeVisible()
  const count = await print.count()
  await checkScreen(page, 'sheet-with-print')
  await print.first().click()
  await expect(print).toHaveCount(count - 1)
  await page.keyboard.press('Escape')
  await expect(listOf(page, 'North')).toContainText('5 words')
})
