import { writeFileSync } from 'node:fs'
import { expect, launchApp, test } from './support/launch.ts'
import {
  button,
  checkScreen,
  goHome,
  pickFiles,
  scoreOf,
  startTournament,
  strikeOut,
  typeBoard,
  typeLists,
} from './support/play.ts'

const file = (name: string, text: string) => ({ name, mimeType: 'text/plain', buffer: Buffer.from(text) })

test('each kind of word list is previewed and imported, and then judges a tournament', async () => {
  const { page } = await launchApp()
  await page.getByRole('link', { name: 'Dictionaries' }).click()
  const imports = [
    [[file('plain.txt', 'plart\r\nstar\r\nParis\r\nice-cream\r\n')], '2 words in a plain list'],
    [[file('table.csv', 'word,count\nstar,3\nseat,2\ntold,1\n')], '3 words in a table'],
    [[file('lexicon.txt', 'PLART\ta made-up tool [n -S]\nSTAR\tto shine [v]\n')], '2 words in a lexicon'],
    [
      [file('spell.dic', '2\nplant/S\nstar/S\n'), file('spell.aff', 'SFX S Y 1\nSFX S 0 s .\n')],
      '4 words in a Hunspell',
    ],
  ] as const
  for (const [files, summary] of imports) {
    await pickFiles(page, () => button(page, 'Import a word list…').click(), [...files])
    await expect(page.getByRole('dialog')).toContainText(summary)
    await expect(page.getByLabel('Call it')).toBeFocused()
    await page.keyboard.press('Enter')
    await expect(button(page, `Remove ${files[0].name.split('.')[0]}`)).toBeVisible()
  }
  await pickFiles(page, () => button(page, 'Import a word list…').click(), [file('empty.txt', '\n')])
  await expect(page.getByRole('alert')).toContainText('empty.txt: There are no words')
  await page.keyboard.press('Escape')

  await goHome(page)
  await startTournament(page, ['North'], () => page.getByLabel('Dictionary').selectOption('lexicon'))
  await typeBoard(page)
  await typeLists(page, { North: ['plart', 'planet'] })
  await strikeOut(page)
  await expect(scoreOf(page, 'North')).toContainText('2')
  await page.keyboard.press('ControlOrMeta+k')
  await page.getByLabel('The word').fill('plart')
  await expect(page.getByRole('dialog')).toContainText(/In lexicon.*a made-up tool/s)
  await checkScreen(page, 'lookup')
})

test('a long import is cancelled, and another takes a column, rows and a free name', async () => {
  const { page } = await launchApp()
  const dialog = page.getByRole('dialog')
  const pick = (files: Parameters<typeof pickFiles>[2]) =>
    pickFiles(page, () => button(page, 'Import a word list…').click(), files)
  await page.getByRole('link', { name: 'Dictionaries' }).click()
  const long = test.info().outputPath('long.txt')
  writeFileSync(long, 'spare, pears\n'.repeat(1_500_000))
  await pick([long])
  await expect
    .poll(() => dialog.getByRole('progressbar').getAttribute('value').then(Number))
    .toBeGreaterThan(0)
  await button(page, 'Cancel').click()

  await pick([file('US English.csv', 'english,deutsch\nhouse,Haus\nrun,laufen\ngo,gehen\nfor example,z.B.')])
  await dialog.getByLabel('Column 1').uncheck()
  await dialog.getByLabel('Row 1').uncheck()
  // The list is German, whose nouns have capitals.
  await expect(dialog.getByRole('status')).toContainText('3 words')
  await dialog.getByLabel('Keep capitalised words').uncheck()
  await expect(dialog.getByRole('status')).toContainText('2 words')
  await dialog.getByLabel('Keep capitalised words').check()
  await expect(dialog.getByRole('status')).toContainText('3 words')
  await expect(dialog.getByRole('table', { name: 'Skipped' })).toContainText('z.B.')
  await button(page, 'Import').click()
  await expect(dialog.getByRole('alert')).toContainText('already a dictionary called “US English”')
  await checkScreen(page, 'import')
  await dialog.getByLabel('Call it').fill('Vokabeln')
  await button(page, 'Import').dblclick()
  await expect(page.getByRole('row').last()).toContainText('VokabelnYour own list of 3 words')
  await checkScreen(page, 'dictionaries')
})

test('a gradebook and pasted cells give the players, and rare missed words wait behind More', async () => {
  const { page } = await launchApp()
  const players = page.getByLabel('Players, clockwise')
  await button(page, 'New tournament').click()
  const gradebook = [
    'Last Name,First Name,Email Address,Quiz 1',
    'Date,,,Sep 1',
    'Points,,,100',
    'North,Ann,ann@example.org,88',
    'East,Bo,bo@example.org,75',
    'West,Cy,cy@example.org,70',
  ]
  await pickFiles(page, () => button(page, 'From a class list…').click(), [
    file('class.csv', gradebook.join('\r\n')),
  ])
  await page.getByLabel('Row 6: West').uncheck()
  await expect(page.getByRole('dialog').getByRole('status')).toHaveText('Ann North, Bo East')
  await checkScreen(page, 'roster')
  await button(page, 'Use 2 names').click()
  await players.evaluate((field) => {
    const clipboardData = new DataTransfer()
    clipboardData.setData('text/plain', 'Di\tSouth\t7B\nEd\tMiddle\t7C')
    field.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true, cancelable: true }))
  })
  await page.getByLabel('Column 2').uncheck()
  await button(page, 'Use 2 names').click()
  await expect(players).toHaveValue('Ann North\nBo East\nDi\nEd\n')
  await checkScreen(page, 'new-from-roster')

  await button(page, 'Start the tournament').click()
  await typeBoard(page)
  await typeLists(page, { Di: ['planet'] })
  await button(page, 'Go on without them').click()
  await strikeOut(page)
  await expect(page.getByText('strikeout', { exact: true })).toBeHidden()
  await checkScreen(page, 'missed')
  await button(page, 'More: rare words').click()
  await expect(page.getByText('strikeout', { exact: true })).toBeVisible()
})
