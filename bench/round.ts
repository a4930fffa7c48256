import { setTimeout as sleep } from 'node:timers/promises'
import type { Locator, Page } from '@playwright/test'
import { builtInFile } from '../src/main/dictionary/built-in.ts'
import { openDictionary } from '../src/main/dictionary/dictionary.ts'
import type { TableView } from '../src/main/referee/table/table-view.ts'
import type { Started } from '../src/main/referee/tournament/tournaments.ts'
import { parseBoard } from '../src/shared/games/boggle/board.ts'
import { judgeRound } from '../src/shared/games/judge.ts'
import { onDesktop } from './desktop.ts'
import { newFolder, repeat, serving, showTime, timeOf, type Row } from './measure.ts'
import { photographedRounds, type PhotographedRound } from './round-photos.ts'

const mostActions = 12
const longestWaiting = 8000
/** A few seconds stand for the players' three minutes, in which nobody waits. */
const writingTime = 8000

/** Counts keys and clicks, and the time from each until the window is ready for the next. */
function gameMasterAt(page: Page, tableId: number) {
  const spent = { actions: 0, waiting: 0, doubtfulDice: 0 }
  async function waitFor(target: Locator): Promise<void> {
    // Playwright's own wait slows to a look each half second, which would count as waiting.
    spent.waiting += await timeOf(async () => {
      for (const deadline = Date.now() + 90_000; !(await target.first().isVisible()); await sleep(50))
        if (Date.now() > deadline) throw new Error(`The window never showed ${String(target)}`)
    })
  }
  const button = (name: string | RegExp): Locator =>
    page.getByRole('button', { name, exact: true, disabled: false })
  async function act(action: () => Promise<unknown>): Promise<void> {
    spent.actions++
    await action()
  }
  async function click(name: string | RegExp): Promise<void> {
    await waitFor(button(name))
    await act(() => button(name).click())
  }
  async function pick(name: string | RegExp, files: string[]): Promise<void> {
    const [chooser] = await Promise.all([page.waitForEvent('filechooser'), click(name)])
    await act(() => chooser.setFiles(files))
  }
  const table = (): Promise<TableView> =>
    page.evaluate(`fetch('/ui/tables/${tableId}').then((answer) => answer.json())`)
  return { page, spent, waitFor, button, act, click, pick, table }
}
type GameMaster = ReturnType<typeof gameMasterAt>

const pairsOf = (text: string): Set<string> =>
  new Set([...`^${text}`].map((letter, at) => letter + (text[at] ?? '$')))

/** The player's word that this card must be: one of its guesses, or else the most like it of those not on the list. */
function reallyWritten(guesses: string[], written: string[], listed: string[]): string | undefined {
  const left = written.filter(
    (word) => written.filter((one) => one === word).length > listed.filter((one) => one === word).length,
  )
  const likeness = (word: string): number => pairsOf(word).intersection(pairsOf(guesses[0] ?? '')).size
  return (
    guesses.find((guess) => left.includes(guess)) ?? left.toSorted((a, b) => likeness(b) - likeness(a))[0]
  )
}

/** Puts right every wrong guess on the page, by the shortest way. */
async function review({ page, act, table }: GameMaster, { lists }: PhotographedRound): Promise<void> {
  for (const card of await page.locator('.card').all()) {
    const { sheets, seats, questions } = await table()
    const id = Number(await card.getAttribute('data-entry'))
    const sheet = sheets.find(({ entries }) => entries.some((entry) => entry.id === id))!
    const { name } = seats.find(({ playerId }) => playerId === sheet.playerId)!
    const [shown = ''] = await card.locator('.reading .written').allTextContents()
    const others = (await card.getByRole('button').allTextContents()).map((text) =>
      text.replace(/[\s\d]/g, ''),
    )
    const listed = sheet.entries.filter(
      (entry) => entry.id !== id && entry.state !== 'crossed-out' && entry.state !== 'dropped',
    )
    const written = reallyWritten(
      [shown.trim(), ...others],
      lists[name]!,
      listed.map(({ text }) => text),
    )
    if (!questions.includes(id) || shown.trim() === (written ?? '')) continue

    if (written && others.includes(written))
      await act(() => card.getByRole('button').nth(others.indexOf(written)).click())
    else {
      if ((await card.getAttribute('aria-current')) !== 'true') await act(() => card.locator('.ink').click())
      for (const key of written ? [...written, 'Enter'] : ['Delete'])
        await act(() => page.keyboard.press(key))
    }
    await card.getByRole('img', { name: 'Settled' }).waitFor()
  }
}

/** A name that the reader is not sure of is confirmed once every sheet is read. */
async function handIn({ page, waitFor, button, click, table }: GameMaster): Promise<void> {
  const onward = /^(Yes, .+|Review \d+ words?|Strike out)$/
  await waitFor(button(onward))
  await waitFor(page.locator('footer:not(:has(progress))'))
  const hasOwnerless = (await table()).sheets.some(({ playerId }) => playerId === null)
  await click(onward)
  if (!hasOwnerless) return
  await waitFor(page.locator('main:not(:has(.whose))'))
  await sleep(300)
  if (await button('Strike out').isVisible()) await click('Strike out')
}

async function play(master: GameMaster, round: PhotographedRound): Promise<void> {
  const { page, waitFor, button, act, click, pick, table } = master
  await pick('Pick a photo', [round.dicePhoto])
  await waitFor(page.locator('.die:last-of-type input:not([value=""])'))
  const doubts = (await table()).tray?.doubts ?? []
  for (const { die } of doubts) await act(() => page.keyboard.press(parseBoard(round.board).board[die]![0]!))
  master.spent.doubtfulDice = doubts.length
  await click('Start')
  await sleep(writingTime)
  await click('Hand in sheets')
  await pick('Hand in photos', round.sheetPhotos)
  await handIn(master)
  const accept = /^(Accept \d+ readings?|Go on)$/
  for (;;) {
    await waitFor(button(accept).or(button('Skip')))
    if (await button('Skip').isVisible()) break
    await review(master, round)
    const cards = await page.locator('.cards').elementHandle()
    await click(accept)
    await cards!.waitForElementState('hidden')
  }
  await click('Skip')
  await click('Close the round')
  await waitFor(page.getByRole('list', { name: 'Standings' }))
}

async function measureRound(round: PhotographedRound) {
  const dataDir = newFolder()
  const { tournamentId, tableId } = await serving(dataDir, (call) =>
    call<Started>('POST', '/tournaments', {
      players: Object.keys(round.lists).join('\n'),
      dictionary: 'en-us',
    }),
  )
  return onDesktop(dataDir, async ({ page }) => {
    await page.evaluate(`location.hash = '/tournament/${tournamentId}/table/${tableId}/board'`)
    const master = gameMasterAt(page, tableId)
    await master.button('Start').waitFor()
    await play(master, round).finally(
      () =>
        process.env.STRIKEOUT_SHOTS && page.screenshot({ path: `${process.env.STRIKEOUT_SHOTS}/round.png` }),
    )
    const {
      result,
      round: { rules },
    } = await master.table()
    const players = Object.entries(round.lists).map(([name, words], id) => ({
      ...{ id, name },
      entries: words.map((text, at) => ({ id: 1000 * id + at, text })),
    }))
    const truth = judgeRound(
      { setup: parseBoard(round.board), rules, players },
      openDictionary(builtInFile('en-us')),
    )
    return {
      ...master.spent,
      right: truth.players.map(({ score }, seat) => score === result?.players[seat]?.score),
    }
  })
}

export const wholeRound: Row = {
  work: 'A round, from a photo of the dice and one of four sheets to the standings',
  target: `At most ${mostActions} actions and ${longestWaiting / 1000} s of waiting`,
  async measure() {
    const rounds = await photographedRounds()
    const played = await repeat(rounds.length, (index) => measureRound(rounds[index]!))
    const waiting = Math.max(...played.map((each) => each.waiting))
    const right = played.flatMap((each) => each.right)
    return {
      text: `${played.map(({ actions }) => actions).join(', ')} actions, of which ${played.map((each) => each.doubtfulDice).join(', ')} for doubtful dice; ${showTime(waiting)} at most; ${right.filter(Boolean).length} of ${right.length} scores right`,
      holds: played.every(({ actions }) => actions <= mostActions) && waiting <= longestWaiting,
    }
  },
}
