import type { Locator, Page } from '@playwright/test'
import { launchWithDoubts } from './support/doubts.ts'
import { expect, launchApp, test } from './support/launch.ts'
import {
  button,
  checkScreen,
  dice,
  lanes,
  listOf,
  next,
  otherWay,
  scoreOf,
  startTournament,
} from './support/play.ts'

async function centreOf(target: Locator) {
  await expect(target).toBeEnabled()
  const { x, y, width, height } = (await target.boundingBox())!
  return { x: x + width / 2, y: y + height / 2 }
}

/** A hand that travels to its target, across whatever lies between. */
const mouseOn = async (page: Page) => async (target: Locator) => {
  const { x, y } = await centreOf(target)
  await page.mouse.move(x, y, { steps: 12 })
  await page.mouse.click(x, y)
}

async function fingerOn(page: Page) {
  const session = await page.context().newCDPSession(page)
  await session.send('Emulation.setTouchEmulationEnabled', { enabled: true })
  return async (target: Locator) => {
    // Quicker taps on one spot would be a double tap.
    await page.waitForTimeout(450)
    await session.send('Input.dispatchTouchEvent', {
      type: 'touchStart',
      touchPoints: [await centreOf(target)],
    })
    await session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] })
  }
}

for (const [hand, handOn] of Object.entries({ 'the mouse': mouseOn, touch: fingerOn })) {
  test(`with ${hand} alone, Refuse acts on the chosen word and the dice are shaken`, async () => {
    const sure = (...words: string[]) => words.map((word) => ({ [word]: 0.999 }))
    const page = await launchWithDoubts({
      North: [...sure('trinket', 'planet', 'plant', 'star', 'seat'), { toll: 0.6, told: 0.39 }],
      East: sure('strikeout', 'pastel', 'stone', 'strike', 'plan', 'plane', 'lane'),
    })
    const press = await handOn(page)
    await press(page.getByRole('button', { name: 'told' }))
    await press(button(page, 'Skip'))
    await press(page.getByRole('link', { name: 'Strike-out' }))
    await expect(scoreOf(page, 'North')).toContainText('13')
    const east = await scoreOf(page, 'East').textContent()

    await press(listOf(page, 'North').getByText('trinket', { exact: true }))
    await press(button(page, 'Refuse'))
    await expect(page.getByText('TRINKET is refused')).toBeVisible()
    await expect(scoreOf(page, 'North')).toContainText('8')
    await expect(scoreOf(page, 'East')).toHaveText(east!)
    await press(button(page, 'See the standings'))
    await expect(lanes(page)).toHaveCount(2)

    await press(button(page, 'Next round'))
    await press(button(page, 'Shake'))
    await expect(page.getByText('The dice appear when the timer starts')).toBeVisible()
    await expect(page.getByLabel('Row 1, column 1')).toHaveValue('')
    if (hand === 'touch') await checkScreen(page, 'shaken')
    await press(button(page, 'Start'))
    await expect(page.getByLabel('Row 1, column 1')).not.toHaveValue('')
    await press(button(page, 'End now'))
    await Promise.all([page.waitForEvent('filechooser'), press(button(page, 'Choose the photo'))])
  })
}

test('a double click removes one row', async () => {
  const { page } = await launchApp()
  await page.getByRole('link', { name: 'House words' }).click()
  for (const word of ['plart', 'plirt', 'plurt']) {
    await page.getByLabel('Word', { exact: true }).fill(word)
    await page.keyboard.press('Enter')
    await expect(button(page, `Remove ${word}`)).toBeVisible()
  }
  const removes = button(page, /^Remove/)
  await removes.first().click()
  await expect(removes).toHaveCount(2)
  // The second click lands on the row that has moved up.
  await page.mouse.down({ clickCount: 2 })
  await page.mouse.up({ clickCount: 2 })
  await page.getByLabel('Word', { exact: true }).fill('plert')
  await page.keyboard.press('Enter')
  await expect(button(page, 'Remove plert')).toBeVisible()
  await expect(removes).toHaveCount(3)
})

test('slips of the keys change nothing, and a list outlasts a failed save', async () => {
  const { page } = await launchApp()
  const { keyboard } = page
  const die = (column: number) => page.getByLabel(`Row 1, column ${column}`)
  await startTournament(page, ['George Montgomery Wolfeschlegelstein III', 'Jörg'])
  await keyboard.press('Alt+x')
  await expect(die(1)).toHaveValue('')
  await keyboard.type(`quu${dice.slice(2)}`)
  await expect(die(1)).toHaveValue('Qu')
  await expect(die(2)).toHaveValue('U')
  await expect(page.getByLabel('Row 4, column 4')).toHaveValue('T')
  await checkScreen(page, 'long-name')
  await next(page, 'Start')
  await expect(button(page, 'Pause')).toBeVisible()
  await next(page, 'Take the photo')

  await otherWay(page, 'Type for Jörg')
  const realFetch = await page.evaluateHandle(() => fetch)
  await page.evaluate(() => void (window.fetch = () => Promise.reject(new TypeError('Failed to fetch'))))
  await keyboard.type('tots vest eat ')
  await expect(page.getByText('Not saved yet')).toContainText(/(\w+, ){2}\w+/)
  await checkScreen(page, 'unsaved')
  await realFetch.evaluate((real) => void (window.fetch = real))
  await keyboard.type('told ')
  const typed = page.getByRole('list', { name: 'Typed so far' }).getByRole('listitem')
  await expect(typed).toContainText(['tots', 'vest', 'eat', 'told'])
  await expect(page.getByRole('alert')).toBeHidden()
  await keyboard.press('Enter')
  await expect(page.getByRole('dialog')).toBeHidden()

  await keyboard.press('ControlOrMeta+1')
  await expect(die(1)).toHaveValue('Qu')
  await keyboard.press('ControlOrMeta+d')
  await checkScreen(page, 'replace-board')
  await next(page, 'Keep the board')
  await expect(die(1)).toHaveValue('Qu')

  // A die that was not stored must not stay on the screen.
  await page.evaluate(() => void (window.fetch = () => Promise.reject(new TypeError('Failed to fetch'))))
  await die(2).press('x')
  await expect(page.getByRole('alert')).toContainText('not answering')
  await expect(die(2)).toHaveValue('U')
})
