import { rmSync } from 'node:fs'
import { expect, test } from 'vitest'
import { setBoard } from '../../../src/main/referee/games/boggle/set-board.ts'
import { handInPhoto } from '../../../src/main/referee/sheets/photos.ts'
import { renamePlayer } from '../../../src/main/referee/players/identity.ts'
import { changeEntrant } from '../../../src/main/referee/tournament/players.ts'
import { answerSheets, report } from '../../../src/main/referee/reports/reports.ts'
import { settleEntries } from '../../../src/main/referee/sheets/entries.ts'
import { viewTable } from '../../../src/main/referee/table/table-view.ts'
import { closeTable } from '../../../src/main/referee/table/tables.ts'
import { rule } from '../../../src/main/referee/rulings/rulings.ts'
import { startRound } from '../../../src/main/referee/tournament/rounds.ts'
import { board, entryOf, openTestReferee, roundOf, tournamentOn, untilRead } from '../../support/referee.ts'
import { drawSheet } from '../../support/sheets.ts'
import { playFoggle, readPdf } from './support.ts'

const printed = (kind) => (referee, id, paper) => report(referee, id, { kind, paper })
const [roundReport, roundFeedback] = ['round-report', 'round-feedback'].map(printed)
const [tournamentReport, tournamentFeedback] = ['report', 'feedback'].map(printed)

const lists = { North: 'strikeout star plart zebra', East: 'trinket star' }

test('a round’s report gives each verdict with its reason, the rulings and what judged it', async () => {
  const referee = openTestReferee()
  const round = tournamentOn(referee).play(lists)
  rule(referee, round, {
    entryId: entryOf(referee, round, 'plart').id,
    decision: 'allow',
    scope: 'round',
    note: 'Dialect',
  })
  const { text, pages } = await readPdf(await roundReport(referee, roundOf(referee, round), 'a4'))
  expect(pages[0].width).toBe(595)
  for (const line of [
    'North: 13 points',
    'STRIKEOUT +11 Scores Only North found it',
    'STAR Shared Also found by East',
    'ZEBRA Not on the board There is no Z on the board',
    'PLART Allowed for the round North +2 “Dialect”',
    'Dictionary: US English',
    'Words need 3 letters or more',
    'What nobody found',
  ])
    expect(text).toContain(line)
  expect(text).not.toContain('Provisional')
})

test('a tournament’s report names the winner as they are now called, and leaves out what does not count', async () => {
  const referee = openTestReferee()
  const game = tournamentOn(referee, { goal: { kind: 'race', target: 13 } })
  const first = game.play(lists)
  game.play({ East: 'strikeout' })
  rule(referee, first, { entryId: entryOf(referee, first, 'plart').id, decision: 'allow', scope: 'round' })
  renamePlayer(referee, game.idOf('North'), { name: '李明' })
  const { text, pages } = await readPdf(await tournamentReport(referee, game.tournamentId, 'letter'))
  expect(pages[0].width).toBe(612)
  expect(text).toContain('李明 wins with 13 points after 1 round')
  expect(text).toContain('won in round 1, so later rounds do not count')
  expect(text).toContain('Best word: STRIKEOUT (11), by 李明')
  const round = (await readPdf(await roundReport(referee, roundOf(referee, first), 'a4'))).text
  expect(round).toContain('Also found by 李明')
  expect(round).not.toContain('North')
  const feedback = await readPdf(await tournamentFeedback(referee, game.tournamentId, 'a4'))
  expect(feedback.pages[1].text).toContain('You scored 5 points in 1 round')
})

test('feedback shows a player nothing of another’s list', async () => {
  const referee = openTestReferee()
  const round = tournamentOn(referee).play(lists)
  const [north, east, ...rest] = (await readPdf(await roundFeedback(referee, roundOf(referee, round), 'a4')))
    .pages
  expect(rest).toEqual([])
  expect(north.text).toContain('PLART Not in the dictionary')
  expect(north.text).toContain('Everyday words that nobody found')
  expect(north.text).not.toMatch(/East|TRINKET/)
  expect(east.text).toContain('Every word that you wrote was right')
  expect(east.text).not.toMatch(/North|STRIKEOUT|PLART|ZEBRA/)
})

test('an offensive word is never suggested', async () => {
  const referee = openTestReferee()
  const { tableId, type } = tournamentOn(referee)
  setBoard(referee, tableId, 'S H I T / X X X X / X X X X / X X X X')
  type(tableId, { North: 'its' })
  closeTable(referee, tableId)
  for (const make of [roundReport, roundFeedback]) {
    const { text } = await readPdf(await make(referee, roundOf(referee, tableId), 'a4'))
    expect(text).toContain('HIT (1)')
    expect(text).not.toContain('SHIT (1)')
  }
})

test('a wrong sum comes with its working, and a total may be negative', async () => {
  const referee = openTestReferee()
  const game = playFoggle(referee, { North: '(3+1)×(5+2)=28', East: '(3+1)×(5+2)=27' })
  const east = (await readPdf(await roundFeedback(referee, roundOf(referee, game.tableId), 'a4'))).pages[1]
    .text
  expect(east).toContain('You scored −4 points')
  expect(east).toMatch(/is 28, not 27 .*Working: 3 \+ 1 = 4, then 5 \+ 2 = 7, then 4 × 7 = 28/)
  expect(east).toMatch(/Can you find their dice\? \S+=28/)
  expect((await readPdf(await roundReport(referee, roundOf(referee, game.tableId), 'a4'))).text).toContain(
    '+10 Bonus Most correct',
  )
})

test('feedback shows the ink, does without a lost photo, and says when it is provisional', async () => {
  const referee = openTestReferee()
  const { tableId, tournamentId, idOf } = tournamentOn(referee)
  setBoard(referee, tableId, board)
  const { jpeg } = await drawSheet({ entries: ['PLANET', 'ZEBRA', 'STAR'] })
  await handInPhoto(referee, tableId, { name: 'north.jpg', bytes: jpeg }, idOf('North'))
  const other = await drawSheet({ entries: ['TOLD'] })
  await handInPhoto(referee, tableId, { name: 'nobody.jpg', bytes: other.jpeg }, null)
  await untilRead(referee, tableId)
  // A fault that nobody has checked is not held against its writer.
  const zebra = viewTable(referee, tableId).sheets[0].entries[1]
  settleEntries(referee, tableId, [{ id: zebra.id, text: 'zebra' }])
  closeTable(referee, tableId, true)

  const [north] = (await readPdf(await roundFeedback(referee, roundOf(referee, tableId), 'a4'))).pages
  expect(north.pictures).toBeGreaterThan(0)
  expect(north.text).toContain('Provisional')
  expect((await readPdf(await tournamentReport(referee, tournamentId, 'a4'))).text).toContain('provisionally')
  rmSync(referee.photos.folder, { recursive: true })
  expect(
    (await readPdf(await roundFeedback(referee, roundOf(referee, tableId), 'a4'))).pages[0],
  ).toMatchObject({ pictures: 0 })
}, 120_000)

test('a long list runs over the page and loses nothing', async () => {
  const referee = openTestReferee()
  const words = Array.from(
    { length: 200 },
    (_, index) => `z${[...String(index)].map((digit) => 'bcdghjkmnp'[+digit]).join('')}z`,
  )
  const round = tournamentOn(referee).play({ North: [...words, 'w'.repeat(500)].join('\n') })
  const { text } = await readPdf(await roundReport(referee, roundOf(referee, round), 'letter'))
  expect(words.filter((word) => !text.includes(` ${word.toUpperCase()} `))).toEqual([])
  expect(text.match(/W{2,}/g)!.join('').length).toBeGreaterThanOrEqual(499)
  expect(text).toContain('North, continued')
})

test('an open round has no report, and answer sheets are for those still playing', async () => {
  const referee = openTestReferee()
  const { tournamentId, idOf } = tournamentOn(referee, { name: '../A: "b"?' })
  await expect(roundReport(referee, startRound(referee, tournamentId).roundId, 'a4')).rejects.toThrow(
    'Round 1 is still open',
  )
  await expect(tournamentReport(referee, tournamentId, 'a4')).rejects.toThrow('No round is closed yet')
  changeEntrant(referee, tournamentId, idOf('North'), { playing: false })
  const file = await answerSheets(referee, tournamentId, 'a4')
  expect(file.name).toBe('A b - answer sheets.pdf')
  expect((await readPdf(file)).pages.map(({ text }) => text.split(' ')[0])).toEqual(['East'])
})

test('a report says how far it is, and stops when it is cancelled', async () => {
  const referee = openTestReferee()
  const roundId = roundOf(referee, tournamentOn(referee).play(lists))
  const order = { kind: 'round-report', paper: 'a4' }
  const shares = []
  await report(referee, roundId, order, { onProgress: (share) => shares.push(share) })
  expect(shares).toEqual([0.25, 0.625, 1])

  const stop = new AbortController()
  const options = { signal: stop.signal, onProgress: (share) => share > 0.5 && stop.abort() }
  await expect(report(referee, roundId, order, options)).rejects.toThrow('Cancelled')
})
