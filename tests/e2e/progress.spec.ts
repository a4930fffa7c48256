import { createReader } from '../../src/main/reader/process/client.ts'
import { noStep, write } from '../../src/main/referee/core/write.ts'
import { setBoard } from '../../src/main/referee/games/boggle/set-board.ts'
import { openReferee } from '../../src/main/referee/open.ts'
import { handInList } from '../../src/main/referee/sheets/sheets.ts'
import { closeTable } from '../../src/main/referee/table/tables.ts'
import { startRound } from '../../src/main/referee/tournament/rounds.ts'
import { startTournament as startInLedger } from '../../src/main/referee/tournament/tournaments.ts'
import { expect, launchApp, temporaryFolder, test } from './support/launch.ts'
import { button, checkScreen, dice, goToStep, heading, lanes, menu, otherWay } from './support/play.ts'
import { startTournament, toStandings, typeLists } from './support/play.ts'
import { send } from './support/room.ts'

test('the youngest writes on and keeps a shared word, all are praised, and the board is explored', async () => {
  const { page } = await launchApp()
  await startTournament(page, ['Mum', 'Dad', 'Kid', 'Baby'])
  await page.keyboard.type(dice)
  await send(page, 'PATCH', '/tournaments/1', {
    goal: { kind: 'rounds', rounds: 1 },
    options: { seconds: 1 },
  })
  await menu(page, 'Players')
  await page.getByLabel('Extra minutes for Kid').fill('5')
  await page.getByLabel('Kid keeps shared words').check()
  await checkScreen(page, 'handicaps')
  await page.keyboard.press('Escape')
  const moreTime = page.getByRole('list', { name: 'More time' })
  await expect(moreTime).toHaveText('Kid has 5:00 more')

  await button(page, 'Start').click()
  await expect(moreTime).toContainText('Kid may write on: 4:')
  await button(page, 'Pause').click()
  await expect(button(page, 'Go on')).toBeVisible()
  await checkScreen(page, 'more-time')
  await button(page, 'Go on').click()
  await button(page, 'End now').click()

  await typeLists(page, {
    Mum: ['strikeout', 'planet'],
    Dad: ['star', 'seat', 'told', 'plant'],
    Kid: ['planet'],
  })
  await otherWay(page, 'Type for Baby')
  await button(page, 'Found nothing').click()
  await toStandings(page)
  await expect(lanes(page)).toHaveText([/Mum.*11/, /Dad.*5/, /Kid.*3/, /Baby.*0/])
  await expect(
    page.getByRole('list', { name: 'What each player did best' }).getByRole('listitem'),
  ).toHaveText([
    /Mum.*The longest word: STRIKEOUT/,
    /Dad.*The most valid words: 4/,
    /Kid.*words of 6 letters/,
    /Baby.*Joined in/,
  ])
  await checkScreen(page, 'highlights')

  await goToStep(page, 'Strike-out')
  await button(page, 'Explore the board').click()
  const explorer = page.getByRole('dialog')
  await explorer.getByRole('button', { name: /^planet found$/i }).click()
  await expect(explorer).toContainText('Found by Mum and Kid.')
  await expect(explorer).toContainText('sun')
  await expect(explorer.locator('.die.lit')).toHaveCount(6)
  await checkScreen(page, 'explore')
  await explorer.getByLabel('Show').selectOption('What Kid missed')
  await button(page, 'K, row 2, column 4').click()
  await expect(explorer.getByRole('button', { name: /^(planet|strikeout|star) found$/i })).toHaveText([
    /strikeout/,
  ])
})

const weeks = [
  ['star seat plart', 'star plart sun', 'tot st'],
  ['star seat planet plant', 'star planet plart', ''],
  ['star seat told trinket planet plart', 'told plant seat plart', 'star told ten tot'],
]

async function afterThreeWeeks() {
  const dataDir = temporaryFolder()
  const referee = openReferee({ dataDir, reader: createReader() })
  const options = { targetWords: ['planet', 'trinket', 'told'] }
  const { tournamentId } = startInLedger(referee, {
    name: 'Autumn',
    newGroup: 'Class 4',
    players: 'Ana, Ben, Cy, Di',
    options,
  })
  for (const [week, lists] of weeks.entries()) {
    const { tableId } = startRound(referee, tournamentId)
    setBoard(referee, tableId, dice)
    lists.forEach((list, seat) => list && handInList(referee, tableId, seat + 1, list))
    closeTable(referee, tableId)
    const closedAt = new Date(2026, 8, 7 + 7 * week, 12).getTime()
    write(referee, noStep, () => referee.store.update('tables', tableId, { closedAt }))
  }
  await referee.close()
  return launchApp({ dataDir })
}

test('a teacher sees the class at a glance, saves the term’s report, and looks at one pupil', async () => {
  const app = await afterThreeWeeks()
  const { page } = app
  await page.getByRole('link', { name: 'Players' }).click()
  await page.getByRole('link', { name: 'The class at a glance' }).click()
  await page.getByRole('button', { name: /^trinket 1 of 3$/i }).click()
  await expect(page.getByRole('region', { name: 'The week’s words' })).toContainText('Found by Ana.')
  await expect(page.getByRole('region', { name: 'Mistakes that most made' })).toContainText(
    /Misspelt, or not a word\s*2 of 3/,
  )
  await expect(page.getByRole('row', { name: /^Di/ })).toContainText('absent')
  await checkScreen(page, 'glance')

  await page.getByRole('combobox', { name: 'Rounds' }).selectOption('All between two days')
  await page.getByLabel('From').fill('2026-09-14')
  await expect(page.getByRole('row', { name: /^Cy/ }).getByRole('cell')).toHaveText([
    'Cy',
    '1',
    '3',
    '75%',
    '3',
  ])
  await checkScreen(page, 'glance-term')
  const saved = await app.download(() => button(page, 'Save the report').click())
  expect(saved.name).toMatch(/Class 4 - Boggle progress from 2026-09-14\.pdf$/)

  await page.getByRole('row', { name: /^Ana/ }).getByRole('link').click()
  await expect(heading(page, 'Boggle: 11 valid words in 3 rounds')).toBeVisible()
  await expect(page.getByRole('img', { name: 'Valid words: 2, 4, 5' })).toBeVisible()
  await expect(heading(page, '6 words found for the first time')).toBeVisible()
  await checkScreen(page, 'progress')
  await page.getByRole('radio', { name: /^Accuracy/ }).check()
  await expect(page.getByRole('img', { name: /: 67, 100, 83$/ })).toBeVisible()
})
