import AxeBuilder from '@axe-core/playwright'
import type { Locator, Page } from '@playwright/test'
import { expect } from './launch.ts'
import { send, tablesOn } from './room.ts'

/** Spells STRIKEOUT (11), TRINKET (5), PLANET (3), PLANT (2), STAR, SEAT, TOLD and PLART, which is no word. */
export const dice = 'strieankploemdut'

export const heading = (page: Page, name: string | RegExp) => page.getByRole('heading', { name })
export const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name, exact: true })
export const listOf = (page: Page, player: string) => page.getByRole('region', { name: player, exact: true })
export const scoreOf = (page: Page, player: string) => listOf(page, player).locator('.score')
export const lanes = (page: Page) => page.getByRole('list', { name: 'Standings' }).getByRole('listitem')

/** Presses Enter once it stands for the named step. */
export async function next(page: Page, step: string | RegExp) {
  await expect(button(page, step)).toBeEnabled()
  await page.keyboard.press('Enter')
}

/** From the home screen to the first round's board. `choose` may set more on the form. */
export async function startTournament(page: Page, names: string[], choose?: () => Promise<unknown>) {
  await button(page, 'New tournament').click()
  await expect(heading(page, 'New tournament')).toBeVisible()
  await choose?.()
  await page.getByLabel('Players, clockwise').fill(names.join('\n'))
  await button(page, 'Start the tournament').click()
  await expect(page.getByLabel('Row 1, column 1')).toBeFocused()
}

/** Chooses something from the menu of a tournament. */
export async function menu(page: Page, item: string | RegExp) {
  await button(page, 'Menu').click()
  await page.getByRole('banner').getByRole('button', { name: item, exact: true }).click()
}

export async function goHome(page: Page) {
  await expect(page.getByRole('banner')).toBeVisible()
  if (/tournament\//.test(page.url())) await button(page, 'Menu').click()
  await page.getByRole('link', { name: /^(All tournaments|Strikeout)$/ }).click()
}

const steps = ['Timer', 'Photo', 'Questions', 'Strike-out', 'Standings'] as const
const stepPaths = [/board$/, /sheets$/, /review$/, /strikeout$/, /tournament\/\d+$/]

/** By its link if it has one, else by its key. */
export async function goToStep(page: Page, step: (typeof steps)[number]) {
  const at = steps.indexOf(step)
  await expect(page.getByRole('navigation')).toBeVisible()
  const link = page.getByRole('navigation').locator(`a[title$="${at + 1}"]`)
  await ((await link.isVisible()) ? link.click() : page.keyboard.press(`ControlOrMeta+${at + 1}`))
  await expect(page).toHaveURL(stepPaths[at])
}

/** Switches phones on, and leaves that code on the screen. */
export async function openPhones(page: Page, whose: 'My phone' | 'Players’ phones') {
  await button(page, /^Phones/).click()
  await page.getByRole('radio', { name: whose }).check()
  await expect(page.getByRole('dialog').getByRole('img', { name: 'QR code' })).toBeVisible()
}

/** From the standings to a round's lists, or to its room. */
export async function openRound(page: Page, number: number) {
  await page.getByText('Round by round').click()
  await page.getByRole('link', { name: `Open round ${number}` }).click()
}

/** From the timer to the photo. */
export async function toPhoto(page: Page) {
  await button(page, 'Take the photo').click()
  await expect(button(page, 'Other ways')).toBeVisible()
}

/** The same, with the dice typed first. */
export async function typeBoard(page: Page, faces = dice) {
  await expect(page.getByLabel('Row 1, column 1')).toBeFocused()
  await page.keyboard.type(faces)
  await toPhoto(page)
}

export async function otherWay(page: Page, way: string) {
  await button(page, 'Other ways').click()
  await button(page, way).click()
}

/** At the photo step. The window moves on by itself once every player has a sheet. */
export const handIn = (page: Page, files: Upload[] | string[], player?: string) =>
  pickFiles(page, () => otherWay(page, player ? `Photo for ${player}` : 'Pick photos'), files)

/** At the photo step, one entry at a time. */
export async function typeLists(page: Page, lists: Record<string, string[]>) {
  for (const [player, entries] of Object.entries(lists)) {
    await otherWay(page, `Type for ${player}`)
    await expect(page.getByRole('dialog').getByRole('textbox')).toBeFocused()
    await page.keyboard.type(`${entries.join('\n')}\n\n`)
    await expect(page.getByRole('dialog')).toBeHidden()
  }
}

export interface Upload {
  name: string
  mimeType: string
  buffer: Buffer
}

export const photo = (name: string, buffer: Buffer): Upload => ({ name, mimeType: 'image/jpeg', buffer })

/** Runs `open`, and answers the file dialog that it opens. */
export async function pickFiles(page: Page, open: () => Promise<unknown>, files: Upload[] | string[]) {
  // Catching dialogs takes a moment to switch on, and a key press could overtake it.
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), page.title().then(open)])
  await chooser.setFiles(files)
}

/** Clicks through whatever comes before `goal`: readings, each at its first guess, and the reveal. Either may go by itself meanwhile. */
export async function skipTo(page: Page, goal: Locator) {
  const onward = button(
    page,
    /^(Review \d+ \w+|Accept \d+ readings?|Go on|Strike out|Tally|Skip|See the standings)$/,
  )
    .and(page.locator('.primary:enabled'))
    .or(page.getByRole('listitem').filter({ hasText: 'Which one?' }).getByRole('button'))
    .first()
  await expect(async () => {
    await expect(onward.or(goal).first()).toBeVisible({ timeout: 2000 })
    if (!(await goal.isVisible())) await onward.click({ timeout: 2000 })
    await expect(goal).toBeVisible({ timeout: 200 })
  }).toPass({ intervals: [50], timeout: 120_000 })
}

/** From wherever a round with all its sheets has got to, accepting every reading as it stands. */
export const toStandings = (page: Page) => skipTo(page, lanes(page).first())

/** The same, and back to the lists. */
export async function strikeOut(page: Page) {
  await toStandings(page)
  await goToStep(page, 'Strike-out')
}

export const skipReveal = strikeOut

/** The same, to the standings of a closed round, with none after it. */
export async function closeTable(page: Page) {
  await toStandings(page)
  const [{ id }] = await tablesOn(page)
  await send(page, 'POST', `/tables/${id}/close`, { provisionally: false })
}

/** The same, on to the next round's timer. */
export async function nextRound(page: Page) {
  await toStandings(page)
  await button(page, 'Next round').click()
  await expect(page.getByLabel('Row 1, column 1')).toBeFocused()
}

/** Fails on a serious fault in either theme. With STRIKEOUT_SHOTS set to a folder, it also leaves pictures there. */
export async function checkScreen(page: Page, name: string) {
  for (const colorScheme of ['dark', 'light'] as const) {
    await page.emulateMedia({ colorScheme, reducedMotion: 'reduce' })
    const axe = new AxeBuilder({ page }).setLegacyMode(true)
    // Only the colours differ between the themes.
    const { violations } = await (colorScheme === 'dark' ? axe.withRules('color-contrast') : axe).analyze()
    const serious = violations
      .filter(({ impact }) => impact === 'serious' || impact === 'critical')
      .map(({ id, nodes }) => `${id}: ${nodes[0]?.html} ${nodes[0]?.failureSummary}`)
    expect.soft(serious, `${name}, ${colorScheme}`).toEqual([])
    const folder = process.env.STRIKEOUT_SHOTS
    if (folder) await page.screenshot({ path: `${folder}/${name}-${colorScheme}.png` })
  }
}

/** Points at an entry in a player's list. */
export async function pointAt(page: Page, player: string, text: string) {
  const row = listOf(page, player)
    .getByRole('listitem')
    .filter({ has: page.getByText(text, { exact: true }) })
  await expect(listOf(page, player)).toBeVisible()
  if (!(await row.isVisible()) && (await button(page, 'Show faults').isVisible()))
    await button(page, 'Show faults').click()
  await row.hover({ position: { x: 5, y: 5 } })
  await row.hover({ position: { x: 12, y: 10 } })
  await expect(row).toHaveAttribute('aria-current', 'true')
  return row
}
