import type { Page } from '@playwright/test'
import { expect, launchApp, test } from './support/launch.ts'
import {
  button,
  checkScreen,
  dice,
  heading,
  lanes,
  menu,
  next,
  startTournament,
  typeBoard,
  typeLists,
} from './support/play.ts'

const tray = (page: Page) => page.getByRole('group', { name: 'The board' })
const showing = (page: Page) => page.getByRole('region', { name: 'Now showing' })

/** Counts the bells that a window rings from now on. */
const listenForBells = (page: Page) =>
  page.evaluateHandle(() => {
    const bells = { rung: 0 }
    window.AudioContext = new Proxy(AudioContext, { construct: (Audio) => (bells.rung++, new Audio()) })
    return bells
  })

test('the big screen follows a tournament, and has nothing early', async () => {
  const app = await launchApp()
  const { page } = app
  await startTournament(page, ['<b>x</b>', '=1+1'])
  await page.keyboard.type(dice)
  const screen = await app.secondWindow(() => menu(page, 'Big screen'))
  const asked = new Set<string>()
  screen.on('request', (request) => asked.add(new URL(request.url()).pathname))
  await screen.reload()

  await test.step('the dice wait for the timer, and only one window rings', async () => {
    await expect(screen.getByText('The dice appear when the timer starts')).toBeVisible()
    await expect(tray(screen)).toHaveText('')
    const bells = await Promise.all([page, screen].map(listenForBells))
    await page.evaluate(() =>
      fetch('/ui/rounds/1/options', {
        method: 'PUT',
        headers: { 'content-type': 'application/json' },
        body: '{"seconds":2}',
      }),
    )
    await button(page, 'Start').click()
    await expect(tray(screen)).toHaveText(dice.toUpperCase())
    await expect(screen.getByRole('timer')).toHaveText('Time!')
    await expect
      .poll(() => Promise.all(bells.map((each) => each.evaluate(({ rung }) => rung))))
      .toEqual([1, 0])
    expect(await page.getByRole('banner').evaluate((bar) => bar.scrollWidth - bar.clientWidth)).toBe(0)
  })

  await test.step('it tells who has handed in, but not what', async () => {
    await expect(heading(page, 'Take the photo')).toBeVisible()
    await typeLists(page, { '<b>x</b>': ['trinket', 'star', 'plart', 'seat'] })
    await expect(heading(screen, '1 of 2 handed in')).toBeVisible()
    await checkScreen(screen, 'screen-handing-in')
    await typeLists(page, { '=1+1': ['star', 'plant', 'told'] })
    await expect(heading(screen, '2 of 2 handed in')).toBeVisible()
    expect([...asked].filter((path) => path.startsWith('/ui/')).sort()).toEqual([
      '/ui/computer/locale',
      '/ui/events',
      '/ui/phones',
      '/ui/screen/1',
    ])
    expect(await screen.evaluate(async () => (await fetch('/ui/screen/1')).text())).not.toMatch(
      /trinket|plant|strikeout/i,
    )
  })

  await test.step('the strike-out plays in both windows, in step, before any total', async () => {
    await next(page, 'Strike out')
    await Promise.all([page, screen].map((each) => expect(showing(each)).toBeVisible()))
    await screen.keyboard.press('Space')
    await expect(button(page, 'Go on')).toBeVisible()
    await expect(page.locator('.score')).toHaveCount(0)
    await checkScreen(page, 'reveal')
    await next(page, 'Skip')
    await expect(screen.getByRole('region', { name: 'Players' })).toContainText('<b>x</b>6')
    await checkScreen(screen, 'screen-scores')
    await next(page, 'Next round')
    await expect(screen.getByRole('region', { name: 'The next round' })).toBeVisible()
    await expect(lanes(screen)).toContainText(['<b>x</b>6', '=1+13'])
    await checkScreen(screen, 'screen-race')
  })

  await test.step('keys replay, step, pause and skip', async () => {
    await screen.keyboard.press('r')
    await screen.keyboard.press('Space')
    await expect(button(screen, 'Go on')).toBeVisible()
    for (let back = 0; back < 3; back++) await screen.keyboard.press('ArrowLeft')
    await expect(showing(screen).locator('.struck')).toHaveText('star', { ignoreCase: true })
    for (let step = 0; step < 5; step++) await screen.keyboard.press('ArrowRight')
    await expect(showing(screen)).toContainText(/trinket\+5<b>x<\/b>/i)
    await expect(tray(screen).locator('.lit')).toHaveCount(7)
    await expect(screen.getByRole('region', { name: 'scores' }).getByRole('listitem')).toHaveText([
      '<b>x</b>6',
      '=1+13',
    ])
    await checkScreen(screen, 'screen-best')
    await screen.keyboard.press('Enter')
    await expect(heading(screen, 'Race to 50')).toBeVisible()
  })

  await test.step('it ends by itself, and the winner comes after it', async () => {
    await page.evaluate(() =>
      fetch('/ui/tournaments/1', {
        method: 'PATCH',
        headers: { 'content-type': 'application/json' },
        body: '{"goal":{"kind":"race","target":10}}',
      }),
    )
    await typeBoard(page)
    await typeLists(page, { '<b>x</b>': ['star'], '=1+1': ['strikeout'] })
    await Promise.all([expect(showing(screen)).toBeVisible(), next(page, 'Strike out')])
    await expect(heading(screen, '=1+1 wins!')).toBeVisible()
    await expect(screen.locator('b')).toHaveCount(0)
    await checkScreen(screen, 'screen-winner')
  })

  await button(page, 'New tournament').click()
  await page.getByLabel('Players, clockwise').fill('North')
  await button(page, 'Start the tournament').click()
  await expect(screen.getByRole('region', { name: 'Players' })).toHaveText('North')
  await menu(page, 'Big screen')
  expect(page.context().pages()).toHaveLength(2)
})
