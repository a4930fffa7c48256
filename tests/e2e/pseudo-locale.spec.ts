import type { Page } from '@playwright/test'
import { pseudoLocale } from '../../src/shared/messages/pseudo.ts'
import { wordsIn } from '../../src/shared/messages/words.ts'
import { launchWithDoubts } from './support/doubts.ts'
import { expect, test } from './support/launch.ts'
import { button, dice, goToStep, heading } from './support/play.ts'

const { t } = wordsIn(pseudoLocale)

/** Runs in the page. Gives all that it says, and the text that something cuts off. */
function readPage() {
  const said = [...document.querySelectorAll('body *')].flatMap((element) =>
    ['title', 'aria-label', 'placeholder', 'alt'].map((name) => element.getAttribute(name) ?? ''),
  )
  const cut: string[] = []
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT)
  while (walker.nextNode()) {
    const { parentElement: parent, textContent: text } = walker.currentNode
    // Words from the dictionary and the sheets are not ours to translate.
    if (!text?.trim() || parent!.closest('.written, [lang]:not(html)')) continue
    said.push(text)
    if (!text.includes('«') || parent!.closest('.unseen, option, svg') || !parent!.checkVisibility()) continue
    const range = document.createRange()
    range.selectNode(walker.currentNode)
    const { left, right, top, bottom } = range.getBoundingClientRect()
    const middle = (top + bottom) / 2
    let isCut = left < 0 || right > innerWidth
    for (let holder = parent; holder; holder = holder.parentElement) {
      const { overflowX, overflowY } = getComputedStyle(holder)
      const room = holder.getBoundingClientRect()
      if (overflowX !== 'visible' || holder.matches('button'))
        isCut ||= left < room.left - 1 || right > room.right + 1
      if (overflowY === 'hidden') isCut ||= middle < room.top || middle > room.bottom
      if (overflowY === 'auto') break
    }
    if (isCut) cut.push(text)
  }
  return { said, cut }
}

/** What the test itself entered, and names that no language changes. */
const ownWords =
  /^(North|East|Strike|out|Strikeout|Boggle|Qu|star|stir|told|toll|plart|horse|trinket|sheet|jpg)$/i

/** Dates, and the names that the referee words itself: neither has a pseudo-locale. */
const wordedElsewhere = / \d{4}$|^[✓✗] .* English$/

async function check(page: Page, name: string) {
  const folder = process.env.STRIKEOUT_SHOTS
  if (folder) await page.screenshot({ path: `${folder}/pseudo-${name}.png`, animations: 'disabled' })
  const { said, cut } = await page.evaluate(readPage)
  // The pseudo-locale leaves no plain vowel, so a word with one came from somewhere else.
  const plain = (text: string) =>
    text.match(/\p{L}+/gu)?.some((word) => /[aeiou]/.test(word) && !ownWords.test(word))
  expect
    .soft(
      [...new Set(said.filter((text) => plain(text) && !wordedElsewhere.test(text.trim())))],
      `outside the catalogue, on ${name}`,
    )
    .toEqual([])
  expect.soft(cut, `cut off, on ${name}`).toEqual([])
}

test('a round in a language of longer words has no text left in English or cut off', async () => {
  const page = await launchWithDoubts({
    North: [{ star: 0.6, stir: 0.39 }, { trinket: 0.999 }, { plart: 0.999 }],
    East: [{ told: 0.6, toll: 0.39 }, { star: 0.999 }, { horse: 0.999 }],
  })
  const press = (name: string) => button(page, name).click()
  async function look(opener: string, name: string) {
    await press(opener)
    await expect(page.getByRole('dialog')).toBeVisible()
    await check(page, name)
    await press(t('window.close'))
  }
  await expect(heading(page, 'Is this what they wrote?')).toBeVisible()
  await page.evaluate((locale) => localStorage.setItem('locale', locale), pseudoLocale)
  await page.reload()

  await expect(heading(page, t('review.heading'))).toBeVisible()
  await check(page, 'review')
  await press(t('review.more'))
  await look(t('review.itsPhoto'), 'sheet')
  await press(t('review.accept', { count: 2 }))
  await page.getByRole('main').locator('button.primary').waitFor()
  await check(page, 'reveal')
  await page.getByRole('main').locator('button.primary').click()
  await expect(button(page, t('race.nextRound'))).toBeVisible()
  await goToStep(page, 'Strike-out')
  await press(t('strikeout.showFaults'))
  await page.getByText('plart', { exact: true }).click()
  await check(page, 'lists')
  await look(t('strikeout.challengeIt'), 'challenge')
  await press(t('strikeout.allow'))
  for (const dialog of ['history', 'rulings', 'players', 'settings'] as const) {
    await press(t('play.menu'))
    if (dialog === 'history') await check(page, 'menu')
    await look(t(`play.${dialog}`), dialog)
  }
  await press(t('play.seeStandings'))
  await expect(page).toHaveURL(/tournament\/\d+$/)
  await check(page, 'race')

  await page.getByRole('contentinfo').locator('button.primary').click()
  await expect(page.getByLabel(t('board.die', { row: 1, column: 1 }))).toBeFocused()
  await page.keyboard.type(dice)
  await check(page, 'board')
  await press(t('board.start'))
  await expect(button(page, t('board.pause'))).toBeVisible()
  await press(t('board.endNow'))
  await press(t('sheets.otherWays'))
  await look(t('sheets.typeFor', { name: 'North' }), 'typing')
  await check(page, 'sheets')
})
