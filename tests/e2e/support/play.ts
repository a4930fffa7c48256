import AxeBuilder from '@axe-core/playwright'
import type { Locator, Page } from '@playwright/test'
import { expect } from './launch.ts'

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

/** From the board screen to the sheets. */
export async function typeBoard(page: Page, faces = dice) {
  await expect(page.getByLabel('Row 1, column 1')).toBeFocused()
  await page.keyboard.type(faces)
  await button(page, 'Hand in sheets').click()
  await expect(button(page, 'Pick photos')).toBeVisible()
}

/** On the sheets screen, one entry at a time. */
export async function typeLists(page: Page, lists: Record<string, string[]>) {
  for (const [player, entries] of Object.entries(lists)) {
    await button(page, `Type for ${player}`).click()
    await expect(page.getByRole('dialog').getByRole('textbox')).toBeFocused()
    await page.keyboard.type(`${entries.join('\n')}\n\n`)
    await expect(listOf(page, player)).toContainText('Typed list')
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

/** Clicks through whatever comes before `goal`: pages of readings, and the reveal. Either may go by itself meanwhile. */
export async function skipTo(page: Page, goal: Locator) {
  const onward = button(page, /^(Accept \d+ readings?|Go on|Skip)$/)
  await expect(async () => {
    await expect(onward.or(goal).first()).toBeVisible({ timeout: 2000 })
    if (await onward.isVisible()) await onward.click({ timeout: 2000 })
    await expect(goal).toBeVisible({ timeout: 500 })
  }).toPass({ intervals: [100], timeout: 120_000 })
}

export const skipReveal = (page: Page) => skipTo(page, button(page, 'Close the round'))

/** From the sheets screen, with nothing unsure, to the lists. */
export async function strikeOut(page: Page) {
  await next(page, /^(Strike out|Tally)$/)
  await skipReveal(page)
}

/** The same, on to the race. */
export async function closeTable(page: Page) {
  await strikeOut(page)
  await next(page, 'Close the round')
  await expect(lanes(page).first()).toBeVisible()
}

/** Fails on a serious fault in either theme. With STRIKEOUT_SHOTS set to a folder, it also leaves pictures there. */
export async function checkScreen(page: Page, name: string) {
  for (const colorScheme of ['dark', 'light'] as const) {
    await page.emulateMedia({ colorScheme, reducedMotion: 'reduce' })
    const { violations } = await new AxeBuilder({ page }).setLegacyMode(true).analyze()
    const serious = violations
      .filter(({ impact }) => impact === 'serious' || impact === 'critical')
      .map(({ id, nodes }) => `${id}: ${nodes[0]?.html} ${nodes[0]?.failureSummary}`)
    expect.soft(serious, `${name}, ${colorScheme}`).toEqual([])
    const folder = process.env.STRIKEOUT_SHOTS
    if (folder) await page.screenshot({ path: `${folder}/${name}-${colorScheme}.png` })
  }
}

/** From the sheets screen to the lists, accepting every reading as it stands. */
export async function acceptReadings(page: Page) {
  await expect(page.getByText(/^Reading \d+ sheet/)).toBeHidden({ timeout: 120_000 })
  await next(page, /^(Review \d+ \w+|Strike out|Tally)$/)
  await skipReveal(page)
}

/** Points at an entry in a player's list. */
export async function pointAt(page: Page, player: string, text: string) {
  const row = listOf(page, player)
    .getByRole('listitem')
    .filter({ has: page.getByText(text, { exact: true }) })
  await row.hover({ position: { x: 5, y: 5 } })
  await row.hover({ position: { x: 12, y: 10 } })
  await expect(row).toHaveAttribute('aria-current', 'true')
  return row
}
