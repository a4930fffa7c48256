import { setTimeout as sleep } from 'node:timers/promises'
import type { Locator, Page } from '@playwright/test'
import { builtInFile } from '../src/main/dictionary/built-in.ts'
import { openDictionary } from '../src/main/dictionary/dictionary.ts'
import { withSecondView } from '../src/main/reader/one-photo/same-dice.ts'
import type { TableView } from '../src/main/referee/table/table-view.ts'
import type { TournamentView } from '../src/main/referee/tournament/tournament-view.ts'
import type { Started } from '../src/main/referee/tournament/tournaments.ts'
import { parseBoard } from '../src/shared/games/boggle/board.ts'
import { judgeRound } from '../src/shared/games/judge.ts'
import { onDesktop } from './desktop.ts'
import { median, newFolder, repeat, serving, showTime, timeOf, type Row } from './measure.ts'
import { megabytesOfTree } from './memory.ts'
import { photographedEvenings, type Evening, type PhotographedRound } from './round-photos.ts'

const mostActions = 4
/** The rounds whose board is typed have the long lists. */
const longestWaiting = { withTray: 4000, typedBoard: 5000 }
const mostMegabytes = 1000
/** A few seconds stand for the players' three minutes, in which nobody waits. */
const writingSeconds = 10

const buttonsNow = `[...document.querySelectorAll('button:enabled')].map((one) => one.textContent).join()`

/**
 * Playwright's own wait slows to a look each half second, and looking by roles more often would take time from the
 * reader. So it looks again only when the window's buttons have changed.
 */
async function untilShown(page: Page, target: Locator): Promise<void> {
  for (const deadline = Date.now() + 90_000; Date.now() < deadline;) {
    const before = JSON.stringify(await page.evaluate(buttonsNow))
    if (await target.first().isVisible()) return
    await page.evaluate(`(async () => {
      for (let looks = 0; looks < 100 && ${buttonsNow} === ${before}; looks++)
        await new Promise((resolve) => setTimeout(resolve, 20))
    })()`)
  }
  throw new Error(`The window never showed ${String(target)}`)
}

/** Counts keys and clicks, and the time from each until the window is ready for the next. */
function gameMasterAt(page: Page, tableId: number) {
  const spent = { actions: [] as string[], waiting: 0, wrongGuesses: 0, tossUps: 0, doubtfulDice: 0 }
  async function waitFor(target: Locator): Promise<void> {
    spent.waiting += await timeOf(() => untilShown(page, target))
  }
  const button = (name: string | RegExp): Locator =>
    page.getByRole('button', { name, exact: true, disabled: false })
  async function act(what: string, action: () => Promise<unknown>): Promise<void> {
    spent.actions.push(`${what} (${showTime(spent.waiting)})`)
    await action()
  }
  async function click(name: string | RegExp): Promise<void> {
    await waitFor(button(name))
    await act((await button(name).innerText()).split('\n')[0]!, () => button(name).click())
  }
  async function pick(name: string | RegExp, files: string[]): Promise<void> {
    const [chooser] = await Promise.all([page.waitForEvent('filechooser'), click(name)])
    await act('the file', () => chooser.setFiles(files))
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
async function review({ page, spent, act, table }: GameMaster, { lists }: PhotographedRound): Promise<void> {
  for (const card of await page.locator('.cards .card').all()) {
    const { sheets, seats, questions } = await table()
    const id = Number(await card.getAttribute('data-entry'))
    const sheet = sheets.find(({ entries }) => entries.some((entry) => entry.id === id))!
    const { name } = seats.find(({ playerId }) => playerId === sheet.playerId)!
    const [shown = ''] = await card.locator('.reading .written').allTextContents()
    const guesses = card.locator('.guess > :first-child')
    const others = (await guesses.allTextContents()).map((text) => text.trim())
    const listed = sheet.entries.filter(
      (entry) => entry.id !== id && entry.state !== 'crossed-out' && entry.state !== 'dropped',
    )
    const written = reallyWritten(
      [shown.trim(), ...others],
      lists[name]!,
      listed.map(({ text }) => text),
    )
    if (!questions.includes(id) || shown.trim() === (written ?? '')) continue

    // A toss-up shows no text, and needs a click even where the likelier guess is right.
    const likeliest = shown.trim() || sheet.entries.find((entry) => entry.id === id)!.text
    if (likeliest !== written) spent.wrongGuesses++
    else spent.tossUps++
    if (written && others.includes(written))
      await act(`pick ${written}`, () => guesses.nth(others.indexOf(written)).click())
    else {
      if ((await card.getAttribute('aria-current')) !== 'true')
        await act(`card ${likeliest}`, () => card.locator('.ink').click())
      for (const key of written ? [...written, 'Enter'] : ['Delete'])
        await act(key, () => page.keyboard.press(key))
    }
    await card.getByRole('img', { name: 'Settled' }).waitFor()
  }
}

/** The tray may have been photographed from any side, so the true face is the one that the other dice leave. */
async function answerDie({ page, spent, act, table }: GameMaster, round: PhotographedRound): Promise<void> {
  const { setup, tray } = await table()
  const seen = { board: setup && 'board' in setup ? setup.board : [], doubts: tray!.doubts }
  const { die, faces } = seen.doubts[0]!
  const face = withSecondView(seen, { board: parseBoard(round.board).board, doubts: [] })?.board[die]
  const buttons = page.getByRole('region', { name: 'Dice to check' }).getByRole('group').first()
  const asked = await buttons.elementHandle()
  await act(`die ${face}`, () =>
    buttons
      .getByRole('button')
      .nth(Math.max(0, faces.indexOf(face ?? '')))
      .click(),
  )
  await asked!.waitForElementState('hidden')
  spent.doubtfulDice++
  if (face !== seen.board[die]) spent.wrongGuesses++
}

/** From pencils down to the standings. The reveal is a show, and so no waiting. */
async function play(master: GameMaster, round: PhotographedRound): Promise<void> {
  const { page, spent, waitFor, button, click, pick } = master
  await pick('Choose the photo', round.photos)
  const onward = /^(Yes, .+|Accept \d+ readings?|Go on|Strike out)$/
  const dice = page.getByRole('region', { name: 'Dice to check' })
  const show = page.getByRole('button', { name: /^(Skip|Next round)$/ })
  /** With nothing left to ask, the window's button is only there for a moment. */
  async function movesOnUnasked(): Promise<boolean> {
    if (!(await button(/^(Go on|Strike out)$/).isVisible())) return false
    for (const started = Date.now(); Date.now() - started < 2000; await sleep(50)) {
      if (!(await show.isVisible())) continue
      spent.waiting += Date.now() - started
      return true
    }
    return false
  }
  for (;;) {
    await waitFor(button(onward).or(dice).or(show).or(page.locator('.card.undecided')))
    if (await show.isVisible()) break
    if (await dice.isVisible()) {
      await answerDie(master, round)
      continue
    }
    await review(master, round)
    await waitFor(button(onward).or(show))
    const [asked] = await page.locator('.cards').or(button(onward)).elementHandles()
    if (!asked || (await movesOnUnasked())) continue
    await click(onward)
    await asked.waitForElementState('hidden')
  }
  await button('Next round').waitFor({ timeout: 180_000 })
}

async function rightScores({ table }: GameMaster, round: PhotographedRound): Promise<boolean[]> {
  const { result, round: terms } = await table()
  const players = Object.entries(round.lists).map(([name, words], id) => ({
    ...{ id, name },
    entries: words.map((text, at) => ({ id: 1000 * id + at, text })),
  }))
  const truth = judgeRound(
    { setup: parseBoard(round.board), rules: terms.rules, players },
    openDictionary(builtInFile('en-us')),
  )
  return truth.players.map(({ score }, seat) => score === result?.players[seat]?.score)
}

async function measureRound(page: Page, tournamentId: number, round: PhotographedRound) {
  const { rounds } = await page.evaluate<TournamentView>(
    `fetch('/ui/tournaments/${tournamentId}').then((answer) => answer.json())`,
  )
  const master = gameMasterAt(page, rounds.at(-1)!.tables[0]!.id)
  const { button } = master
  if (!round.showsTray) {
    await page.getByLabel('Row 1, column 1').focus()
    await page.keyboard.type(
      parseBoard(round.board)
        .board.map((face) => face[0])
        .join(''),
    )
  }
  await button('Start').click()
  await button('Choose the photo').waitFor()
  await play(master, round)
  await master.click('Next round')
  await master.waitFor(button('Start'))
  const longest = round.showsTray ? longestWaiting.withTray : longestWaiting.typedBoard
  const { actions, wrongGuesses, waiting } = master.spent
  const holds = actions.length <= mostActions + wrongGuesses && waiting <= longest
  if (!holds) console.error(`Missed, with the waiting so far: ${actions.join(', ')}`)
  return { ...master.spent, actions: actions.length, holds, right: await rightScores(master, round) }
}

async function measureEvening(evening: Evening) {
  const dataDir = newFolder()
  const { tournamentId, tableId } = await serving(dataDir, (call) =>
    call<Started>('POST', '/tournaments', {
      players: Object.keys(evening[0]!.lists).join('\n'),
      dictionary: 'en-us',
      options: { seconds: writingSeconds },
      goal: { kind: 'rounds', rounds: evening.length + 1 },
    }),
  )
  return onDesktop(dataDir, async ({ page, pid }) => {
    await page.evaluate(`location.hash = '/tournament/${tournamentId}/table/${tableId}/board'`)
    let megabytes = 0
    const watch = setInterval(() => (megabytes = Math.max(megabytes, megabytesOfTree(pid))), 1000)
    try {
      const rounds = await repeat(evening.length, (at) => measureRound(page, tournamentId, evening[at]!))
      return { rounds, megabytes }
    } finally {
      clearInterval(watch)
      if (process.env.STRIKEOUT_SHOTS)
        await page.screenshot({ path: `${process.env.STRIKEOUT_SHOTS}/round.png` })
    }
  })
}

export const wholeRound: Row = {
  work: 'Rounds of four players, from pencils down through one photo to the next round',
  target: `At most ${mostActions} actions and one for each wrong guess; ${longestWaiting.withTray / 1000} s of waiting (${longestWaiting.typedBoard / 1000} s with long lists); under 1 GB`,
  async measure() {
    const evenings = photographedEvenings()
    const played = await repeat(evenings.length, (at) => measureEvening(evenings[at]!))
    const rounds = played.flatMap((each) => each.rounds)
    const each = (figure: 'actions' | 'wrongGuesses' | 'tossUps' | 'doubtfulDice') =>
      rounds.map((round) => round[figure]).join(', ')
    const waits = rounds.map(({ waiting }) => waiting)
    const megabytes = Math.max(...played.map((evening) => evening.megabytes))
    const right = rounds.flatMap((round) => round.right)
    return {
      text: [
        `${each('actions')} actions, with ${each('wrongGuesses')} wrong guesses, ${each('tossUps')} toss-ups whose likelier guess was right, and ${each('doubtfulDice')} doubtful dice`,
        `${showTime(median(waits))} (slowest ${showTime(Math.max(...waits))})`,
        `${Math.round(megabytes)} MB`,
        `${right.filter(Boolean).length} of ${right.length} scores right`,
      ].join('; '),
      holds: rounds.every(({ holds }) => holds) && megabytes < mostMegabytes,
    }
  },
}
