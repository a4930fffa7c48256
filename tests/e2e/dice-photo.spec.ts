import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { trayPhoto, withGlare } from '../support/trays.ts'
import { expect, launchApp, temporaryFolder, test } from './support/launch.ts'
import {
  button,
  checkScreen,
  goToStep,
  otherWay,
  startTournament,
  toPhoto,
  typeLists,
} from './support/play.ts'

const reading = { timeout: 60_000 }

const dieAt = (page, name) => page.getByRole('textbox', { name })

const drop = (page, bytes) =>
  page.evaluate(
    (bytes) => {
      const dataTransfer = new DataTransfer()
      dataTransfer.items.add(new File([new Uint8Array(bytes)], 'photo.jpg', { type: 'image/jpeg' }))
      document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true }))
    },
    [...bytes],
  )

test('a photo sets the board, and its doubtful dice follow the game master until they are settled', async () => {
  const camera = join(temporaryFolder(), 'tray.mjpeg')
  writeFileSync(camera, trayPhoto('big'))
  const { page } = await launchApp({ camera })
  const doubts = page.getByRole('region', { name: 'Dice to check' })
  await startTournament(page, ['North', 'East'])

  await drop(page, await withGlare(9, 15))
  await expect(doubts).toContainText('these 2 dice', reading)
  await expect(dieAt(page, 'Row 2, column 3')).toHaveValue('Qu')
  await checkScreen(page, 'dice-doubts')
  await page.keyboard.press('e')
  await expect(dieAt(page, 'Row 3, column 2')).toHaveValue('E')
  await expect(doubts).toContainText('this die')

  await toPhoto(page)
  await typeLists(page, { North: ['bees'], East: ['bees'] })
  await expect(page).toHaveURL(/review$/)
  await checkScreen(page, 'dice-doubt-later')
  const runnerUp = doubts.getByRole('button').nth(1)
  const face = (await runnerUp.innerText()).replace(/\s*(Ctrl|⌘).*/s, '').replace('Block', '#')
  await runnerUp.click()
  await expect(doubts).toBeHidden()
  await page.keyboard.press('ControlOrMeta+1')
  await expect(dieAt(page, 'Row 4, column 4')).toHaveValue(face)

  await goToStep(page, 'Photo')
  await otherWay(page, 'Webcam')
  await button(page, 'Take the picture').click()
  await button(page, 'Done').click()
  await expect(page.getByText('The photo shows 5×5 dice')).toBeVisible(reading)
  await checkScreen(page, 'other-dice')
  await button(page, 'Play Big Boggle').click()
  await goToStep(page, 'Timer')
  await expect(dieAt(page, 'Row 5, column 5')).toHaveValue('S')
  await checkScreen(page, 'dice-read')
})
