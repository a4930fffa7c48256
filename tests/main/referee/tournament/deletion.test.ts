import {
  copyFileSync,
  cpSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs'
import { join } from 'node:path'
import Database from 'better-sqlite3'
import { expect, it, onTestFinished, vi } from 'vitest'
import { listBackups } from '../../../../src/main/ledger/backups.ts'
import { isSound, withDatabase } from '../../../../src/main/ledger/check.ts'
import { write } from '../../../../src/main/referee/core/write.ts'
import {
  deleteTournament,
  eraseTournament,
  removeSparePhotos,
} from '../../../../src/main/referee/tournament/deletion.ts'
import { verbatim } from '../../../../src/shared/messages/message.ts'
import { handInReadings } from '../../../support/readings.ts'
import { openTestReferee, temporaryFolder, tournamentOn } from '../../../support/referee.ts'
import { filesHolding } from '../../ledger/folders.ts'

const keep = (referee, content) => referee.photos.keep({ jpeg: Buffer.from(content), width: 1, height: 1 })
const photosIn = ({ photos }) =>
  readdirSync(photos.folder)
    .map((name) => readFileSync(join(photos.folder, name), 'utf8'))
    .sort()
const tournamentsByBackup = ({ layout }) =>
  listBackups(layout).map(({ file }) =>
    withDatabase(
      new Database(file, { readonly: true }),
      (copy) => isSound(copy) && copy.prepare('SELECT name FROM tournaments').pluck().all(),
    ),
  )

async function addSheet(referee, tableId, content) {
  const photo = await keep(referee, content)
  return handInReadings(referee, tableId, null, [], { photo, boxes: [] })
}

function anHourPasses() {
  vi.useFakeTimers({ toFake: ['Date'], now: Date.now() + 3_600_000 })
  onTestFinished(() => vi.useRealTimers())
}

/** Each has a sheet, a tray, a tray that only Undo still names, and a photo that the other has too. */
async function twoTournaments() {
  const referee = openTestReferee()
  const games = []
  for (const [name, players] of [
    ['Lesson', 'Pupil Quixote, East'],
    ['Family', 'North, East'],
  ]) {
    const game = tournamentOn(referee, { name, players })
    game.play({ East: name === 'Lesson' ? 'zzquibble' : 'star' })
    for (const content of [`${name} sheet`, 'both']) await addSheet(referee, game.tableId, content)
    for (const content of [`${name} first tray`, `${name} tray`]) {
      const tray = { photo: await keep(referee, content), doubts: [] }
      write(referee, { step: verbatim('Photograph') }, () =>
        referee.store.update('tables', game.tableId, { tray }),
      )
    }
    games.push(game)
  }
  await referee.backup.run()
  return { referee, lesson: games[0], family: games[1] }
}
const familyPhotos = ['Family first tray', 'Family sheet', 'Family tray', 'both']

it('removes a deleted tournament’s photos once no backup needs them', async () => {
  const { referee, lesson } = await twoTournaments()
  deleteTournament(referee, lesson.tournamentId)
  anHourPasses()
  await keep(referee, 'on its way in')
  await removeSparePhotos(referee)
  expect(photosIn(referee)).toHaveLength(8)

  rmSync(referee.layout.backups, { recursive: true })
  await removeSparePhotos(referee)
  expect(photosIn(referee)).toEqual([...familyPhotos, 'on its way in'])
  expect(referee.store.all('players').map(({ name }) => name)).toEqual(['East', 'North'])
})

it('erases at once and leaves no copy, while the others and their backups keep all that they need', async () => {
  const { referee, lesson, family } = await twoTournaments()
  const gone = tournamentOn(referee, { name: 'Deleted earlier' })
  await addSheet(referee, gone.tableId, 'in a backup only')
  await referee.backup.run()
  deleteTournament(referee, gone.tournamentId)
  await keep(referee, 'on its way in')
  expect(filesHolding(referee, 'Quixote').length).toBeGreaterThan(2)

  expect(await eraseTournament(referee, lesson.tournamentId)).toEqual({ leftIn: [] })
  expect(photosIn(referee)).toEqual([...familyPhotos, 'in a backup only', 'on its way in'])
  expect(['Quixote', 'zzquibble', 'Lesson'].flatMap((text) => filesHolding(referee, text))).toEqual([])
  expect(tournamentsByBackup(referee)).toEqual([['Family', 'Deleted earlier'], ['Family']])
  expect(family.totals()).toEqual({ East: 1, North: 0 })
})

it('spares a photo that is handed in again while its tournament is being erased', async () => {
  const { referee, lesson } = await twoTournaments()
  referee.events.once('event', () => void keep(referee, 'Lesson sheet'))
  await eraseTournament(referee, lesson.tournamentId)
  expect(photosIn(referee)).toContain('Lesson sheet')
  expect(photosIn(referee)).not.toContain('Lesson tray')
})

it('keeps what a damaged ledger mentions, and says where an erased tournament remains', async () => {
  const { referee, lesson, family } = await twoTournaments()
  const [{ file }] = listBackups(referee.layout)
  const aside = join(referee.layout.damaged, 'ledger.sqlite')
  writeFileSync(file, readFileSync(file).fill(0, 0, 16))
  mkdirSync(referee.layout.damaged)
  copyFileSync(file, aside)
  deleteTournament(referee, family.tournamentId)
  anHourPasses()
  expect(await eraseTournament(referee, lesson.tournamentId)).toEqual({ leftIn: [file, aside] })
  expect(photosIn(referee)).toEqual(familyPhotos.slice(0, 3))
})

it('erases from the backup that a migration made', async () => {
  const dataDir = temporaryFolder()
  cpSync(join(import.meta.dirname, '../../../fixtures/format-1/data'), dataDir, { recursive: true })
  const referee = openTestReferee(dataDir)
  const photo = referee.photos.fileOf(referee.store.get('pages', 1).photo.hash)
  await eraseTournament(referee, 1)
  expect([existsSync(photo), filesHolding(referee, 'Zoë'), tournamentsByBackup(referee)]).toEqual([
    false,
    [],
    [['Sums night']],
  ])
})
