import type { Page } from '@playwright/test'
import { photographRound } from '../../scripts/sample-photo.ts'
import { drawPage } from '../support/sheets.ts'
import { controlsOn } from './support/controls.ts'
import { launchWithDoubts } from './support/doubts.ts'
import { expect, launchApp, test } from './support/launch.ts'
import {
  button,
  checkScreen,
  dice,
  goHome,
  heading,
  lanes,
  listOf,
  nextRound,
  openPhones,
  photo,
  pickFiles,
  scoreOf,
  skipTo,
} from './support/play.ts'
import { send } from './support/room.ts'

const link = (page: Page, name: string) => page.getByRole('link', { name, exact: true })
const reading = { timeout: 120_000 }

test('with the mouse alone, one photo takes a round to the next, and the same paper serves again', async () => {
  const { page } = await launchApp()
  const lists = {
    North: ['trinket', 'star', 'plant'],
    East: ['planet', 'star', 'seat'],
    South: ['strike', 'told', 'lane'],
    West: ['latrine', 'donate', 'loud'],
  }
  const pageOf = (seat: number, entries: string[], name?: string) =>
    drawPage({ name, entries, seed: seat + 1 }).canvas
  const choose = (name: string, pages) =>
    pickFiles(page, () => button(page, 'Choose the photo').click(), [
      photo(name, photographRound(dice, pages)),
    ])
  await send(page, 'POST', '/tournaments', { players: Object.keys(lists).join() })
  await button(page, /^Continue/).click()
  await button(page, 'Start').click()
  await button(page, 'End now').click()

  await test.step('at most four actions, and no key is shown', async () => {
    await choose(
      'one.jpg',
      Object.entries(lists).map(([name, entries], seat) => pageOf(seat, entries, name)),
    )
    let actions = 1
    for (let label = ''; label !== 'Next round'; actions++) {
      const asked = button(page, /^(Yes, .*|Accept \d+ readings?|Next round)$/)
      await expect(asked).toBeEnabled(reading)
      label = await asked.innerText()
      if (label === 'Next round')
        await expect(lanes(page)).toHaveText(['1West9', '2North7', '3South5', '4East4'])
      await expect(page.locator('kbd:visible')).toHaveCount(0)
      await asked.click()
      await expect(button(page, label)).toBeHidden()
    }
    expect(actions).toBeLessThanOrEqual(4)
  })

  await test.step('fresh pages without names take one yes', async () => {
    await button(page, 'Take the photo').click()
    await choose('two.jpg', [
      pageOf(0, [...lists.North, 'strikeout'], 'North'),
      pageOf(1, [...lists.East, 'pastel'], 'East'),
      pageOf(2, ['plane', 'lone', 'toe']),
      pageOf(3, ['nail', 'dole', 'rain']),
    ])
    await expect(heading(page, 'Are these the right players?')).toBeVisible(reading)
    expect((await page.locator('option:checked').allInnerTexts()).sort()).toEqual(['South', 'West'])
    await checkScreen(page, 'proposed-owners')
    await button(page, 'Yes, all correct').click()
    await skipTo(page, button(page, 'Next round'))
  })

  await test.step('old ink is greyed, and one click brings it in', async () => {
    await link(page, 'Photo').click()
    await expect(listOf(page, 'North')).toContainText('1 word3 more are from earlier rounds')
    await checkScreen(page, 'sheets')
    await listOf(page, 'North').getByRole('button').click()
    await expect(page.locator('rect.earlier')).toHaveCount(3)
    await checkScreen(page, 'old-ink')
    await page.locator('rect.earlier').first().click()
    await expect(page.locator('rect.earlier')).toHaveCount(2)
    await button(page, 'Close').click()
    await skipTo(page, button(page, 'Next round'))
    await link(page, 'Strike-out').click()
    await expect(scoreOf(page, 'North')).toHaveText('Points: 16')
  })
})

test('a family of four sees at most ten controls on any step, and plays again in one click', async () => {
  const page = await launchWithDoubts({
    North: [{ star: 0.6, stir: 0.39 }, { strikeout: 0.999 }, { horse: 0.999 }],
    East: [{ told: 0.6, toll: 0.39 }, { star: 0.999 }, { plart: 0.999 }],
    South: [{ planet: 0.999 }, { window: 0.999 }],
    West: [{ plant: 0.999 }, { garden: 0.999 }],
  })
  async function count(step: string, sign = button(page, step)) {
    await expect(sign).toBeVisible()
    await page.mouse.move(0, 0)
    const controls = await controlsOn(page)
    expect.soft(controls.length, `${step}: ${controls.join(', ')}`).toBeLessThanOrEqual(10)
    expect(controls).toContain('Menu')
    await checkScreen(page, `calm-${step.toLowerCase().replaceAll(' ', '-')}`)
  }

  await count('Accept 2 readings')
  await button(page, 'Accept 2 readings').click()
  await button(page, 'Pause').click()
  await count('Skip')
  await button(page, 'Skip').click()
  await count('Next round')
  await expect(page.getByRole('img', { name: /total after each round/ })).toBeHidden()
  await link(page, 'Strike-out').click()
  await count('Show faults')
  await expect(listOf(page, 'South').getByRole('listitem')).toHaveText(['planet3', '1 did not count'])
  await link(page, 'Photo').click()
  await count('The sheets', heading(page, 'The sheets'))

  await nextRound(page)
  await count('Start')
  await button(page, 'Start').click()
  await count('Pause')
  await button(page, 'End now').click()
  await count('Choose the photo')
  await openPhones(page, 'My phone')
  await checkScreen(page, 'phones-dialog')
  await button(page, 'Leave it on').click()
  await count('The code', page.getByRole('main').getByRole('img', { name: 'QR code' }))

  await test.step('the window follows rounds that are played from elsewhere, to the win', async () => {
    await send(page, 'PATCH', '/tournaments/1', { goal: { kind: 'race', target: 30 } })
    for (const id of [2, 3]) {
      await expect(page.getByRole('navigation')).toContainText(`Round ${id}`)
      await send(page, 'PUT', `/tables/${id}/board`, { text: dice })
      for (const [seat, word] of ['strikeout', 'trinket', 'plant', 'seat'].entries())
        await send(page, 'POST', `/tables/${id}/lists?playerId=${seat + 1}`, word)
      await send(page, 'POST', `/tables/${id}/reveal`)
      await button(page, 'Skip').click()
      await expect(lanes(page)).toHaveCount(4)
      if (id === 3) break
      await send(page, 'POST', `/tables/${id}/close`, { provisionally: false })
      await send(page, 'POST', '/tournaments/1/rounds')
      await expect(button(page, 'Start')).toBeVisible()
    }
    await count('Play again')
    await expect(page.getByText(/: Decided in 3 rounds$/)).toBeVisible()
    await expect(page.getByRole('img', { name: /total after each round/ })).toBeVisible()
  })

  await goHome(page)
  await expect(page.getByText(/^Last time: .*North, East, South and West/)).toBeVisible()
  await checkScreen(page, 'home-again')
  await button(page, 'Play again').click()
  await expect(page.getByText(/^Race to 30/)).toBeVisible()
  await expect(page).toHaveURL(/tournament\/2\/table/)
})
