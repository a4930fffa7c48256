import type { Page } from '@playwright/test'
import { english } from '../../src/shared/messages/words.ts'
import { newerBuiltIns, removeBuiltIns } from '../renderer/phone/newer-built-ins.ts'
import { drawSheet } from '../support/sheets.ts'
import { launchWithDoubts } from './support/doubts.ts'
import { hasChromium } from './support/launch-chromium.ts'
import { expect, test } from './support/launch.ts'
import { closePhones, phoneOf, photosOn, scanFor, shoot } from './support/phones.ts'
import { button, checkScreen, heading, lanes, next, scoreOf, skipReveal } from './support/play.ts'

test.skip(!hasChromium, 'The phones are a Chromium')
test.afterEach(closePhones)

const cardsOn = (page: Page) => page.getByRole('list', { name: 'Entries to check' }).getByRole('listitem')
const inkOn = (phone: Page) => phone.getByRole('img', { name: 'Your handwriting' })

/** Leaves the window on the review, and gives each player a phone. */
async function withPhones(sheets: Parameters<typeof launchWithDoubts>[0]) {
  const page = await launchWithDoubts(sheets)
  const link = await scanFor(page, 'Players’ phones')
  const phones: Page[] = []
  for (const [name, inks] of Object.entries(sheets)) {
    phones.push(await phoneOf(link, name))
    if (inks.every((ink) => Object.keys(ink).length === 1)) continue
    // The sheets came from the laptop, so a phone sees its ink only once the game master agrees.
    await expect(phones.at(-1).getByText('once the game master agrees')).toBeVisible()
    await expect(inkOn(phones.at(-1))).toHaveCount(0)
    await button(page, `Yes, ${name}’s`).click()
    await expect(inkOn(phones.at(-1)).first()).toBeVisible()
  }
  return { page, phones }
}

test('four phones check their own words, and see their lists only after the reveal', async () => {
  const { page, phones } = await withPhones({
    North: [{ star: 1 }, { plant: 0.6, planet: 0.38 }, { horse: 0.6, house: 0.4 }, { zebra: 1 }],
    East: [{ star: 1 }, { told: 0.7, toad: 0.3 }],
    South: [{ trinket: 0.6, trinkets: 0.4 }],
    West: [{ seal: 0.6, seam: 0.4 }],
  })
  const [north] = phones
  await expect(cardsOn(page)).toHaveCount(4)
  await expect(inkOn(north)).toHaveCount(2)
  await expect(north.locator('body')).not.toContainText(/star|told|trinket/i)
  for (const [seat, word] of ['planet', 'told', 'trinket', 'seal'].entries())
    await button(phones[seat], word).tap()
  await expect(cardsOn(page).filter({ hasText: 'Answered on their phone' })).toHaveCount(4)
  await checkScreen(north, 'phone-checking')

  await next(page, 'Go on')
  await skipReveal(page)
  await expect(heading(north, 'Round 1: 3 points')).toBeVisible()
  const list = north.getByRole('region', { name: 'Your list' }).getByRole('listitem')
  await expect(list).toContainText([/planet\+3/, /star.*East/, /zebra.*no Z/i, /horse.*may be misread/])
  await expect(north.getByRole('list', { name: 'Missed' }).getByRole('listitem')).toHaveCount(6)
  await expect(lanes(north).first()).toContainText('South5')
  await checkScreen(north, 'phone-result')
})

test('a word that a player did not write goes to the game master, and their token opens no other sheet', async () => {
  const { page, phones } = await withPhones({
    North: [
      { trinkets: 0.9, trinket: 0.08 },
      { plant: 0.6, plank: 0.3 },
    ],
    East: [{ told: 0.7, toad: 0.3 }],
  })
  const [north] = phones
  const sending = north.waitForRequest(/\/phone\/entries\//)
  await button(north, 'trinket').tap()
  await button(north, 'Something else…').last().tap()
  await north.getByLabel('What you wrote').fill('Planet')
  await button(north, 'Send').tap()
  await expect(north.getByText('All answered.')).toBeVisible()
  await expect(button(page, /writer says trinket/)).toBeVisible()
  await expect(button(page, /writer says planet/i)).toBeVisible()
  await checkScreen(page, 'review-claims')

  const easts = cardsOn(page).filter({ hasText: 'told' })
  const [id, own] = [await easts.getAttribute('data-entry'), await sending]
  const [headers, at] = [own.headers(), (path: string) => new URL(path, own.url()).href]
  const tries = [
    await north.request.put(at(`/phone/entries/${id}`), { headers, data: { text: 'toad' } }),
    await north.request.get(at(`/phone/ink?entries=${id}`), { headers }),
  ]
  for (const answer of tries) expect(english.say((await answer.json()).error)).toContain('on your sheet')

  await button(page, /writer says planet/i).click()
  await next(page, 'Accept 2 readings')
  await skipReveal(page)
  await expect(scoreOf(page, 'North')).toHaveText('Points: 3')
  await expect(scoreOf(page, 'East')).toHaveText('Points: 1')
})

test('what is typed on a phone is sent by every way out of the field but Cancel', async () => {
  const { phones } = await withPhones({ North: [{ plant: 0.6, plank: 0.3 }], East: [{ star: 1 }] })
  const [north] = phones
  const field = north.getByLabel('What you wrote')
  const said = north.getByRole('button', { pressed: true })
  const hide = () => {
    Object.defineProperty(document, 'hidden', { value: true, configurable: true })
    document.dispatchEvent(new Event('visibilitychange'))
    delete (document as { hidden?: boolean }).hidden
  }
  const waysOut = {
    planet: () => heading(north, 'What did you write?').tap(),
    plane: () => field.press('Enter'),
    plan: () => north.evaluate(hide),
  }
  for (const [word, leave] of Object.entries(waysOut)) {
    await button(north, 'Something else…').tap()
    await field.fill(word)
    await leave()
    await expect(said).toHaveText(word)
  }
  await button(north, 'Something else…').tap()
  await field.fill('plants')
  await button(north, 'Cancel').tap()
  await north.reload()
  await expect(said).toHaveText('plan')
})

test('without what iOS 15 lacks, a phone keeps an unsent photo over a reload, or says that it is lost', async () => {
  const { phones } = await withPhones({ North: [{ plant: 0.6, plank: 0.3 }], East: [{ star: 1 }] })
  const [north] = phones
  await north.addInitScript(removeBuiltIns, newerBuiltIns)
  await north.route('**/phone/shots?*', (route) => route.abort())
  await shoot(north, 'Add a page', (await drawSheet({ entries: ['told'], seed: 2 })).jpeg)
  await expect(photosOn(north)).toContainText('not kept')
  await north.reload()
  await expect(photosOn(north)).toContainText('not kept')
  expect(await north.evaluate(() => 'toSorted' in [])).toBe(false)
  await north.unroute('**/phone/shots?*')
  await north.reload()
  await expect(photosOn(north)).toHaveText([/Arrived/])

  await Promise.all([north.waitForEvent('filechooser'), north.getByText('Add a page').tap()])
  await north.reload()
  await expect(north.getByRole('alert')).toContainText('Take it again')
  await checkScreen(north, 'phone-lost-photo')
})
