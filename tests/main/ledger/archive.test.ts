import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { buffer } from 'node:stream/consumers'
import { beforeAll, expect, it } from 'vitest'
import yauzl from 'yauzl'
import yazl from 'yazl'
import { createApi } from '../../../src/main/api/app.ts'
import { hashOf } from '../../../src/main/files/hash.ts'
import { settleEntries } from '../../../src/main/referee/sheets/entries.ts'
import { addHouseWord } from '../../../src/main/referee/words/house-words.ts'
import type { Referee } from '../../../src/main/referee/open.ts'
import { viewTable } from '../../../src/main/referee/table/table-view.ts'
import { closeTable } from '../../../src/main/referee/table/tables.ts'
import { withdrawRuling } from '../../../src/main/referee/rulings/rulings.ts'
import { viewTournament } from '../../../src/main/referee/tournament/tournament-view.ts'
import { entryOf, openTestReferee, scoresOf, tournamentOn } from '../../support/referee.ts'
import { drawSheet } from '../../support/sheets.ts'
import { playBoggleStory, playFoggleStory, portrait } from '../../support/story.ts'
import { namesIn, post } from './folders.ts'

const download = (referee: Referee, id: number) => createApi(referee).request(`/ui/tournaments/${id}/archive`)
const exported = async (referee: Referee, id: number) =>
  Buffer.from(await (await download(referee, id)).arrayBuffer())
const imported = (referee: Referee, file: Uint8Array) => post(referee, '/tournaments/import', file)

/** Its ids, players and house words all differ from those of the file. */
function otherMachine() {
  const referee = openTestReferee()
  tournamentOn(referee, { name: 'Local', players: 'West, Other, East' }).play({ West: 'star seat told' })
  addHouseWord(referee, 'plart', 'refuse', '')
  return referee
}

it('carries a Boggle tournament to another machine, where it can still be corrected', async () => {
  const home = openTestReferee()
  const id = await playBoggleStory(home, (await drawSheet({ entries: ['planet', 'seat'] })).jpeg)
  const file = await exported(home, id)
  const referee = otherMachine()
  const { tournamentId, ...answer } = await imported(referee, file)
  expect(answer).toEqual({ status: 200, name: 'Spring cup', missing: 0, houseWords: ['plant', 'plart'] })
  expect(portrait(referee, tournamentId)).toEqual(portrait(home, id))
  expect(await imported(referee, file)).toEqual({
    status: 400,
    error: expect.stringContaining('already here'),
  })

  const [closed, open] = viewTournament(referee, tournamentId).rounds.map((round) => round.tables[0].id)
  const before = scoresOf(referee, closed)
  settleEntries(referee, closed, [{ id: entryOf(referee, closed, 'told').id, text: 'trinket' }])
  withdrawRuling(referee, referee.store.find('rulings', { subject: 'pant' }).id)
  expect(scoresOf(referee, closed)).toEqual({ ...before, Zoë: before.Zoë + 4, East: before.East - 1 })
  const [sheet] = viewTable(referee, closed).sheets
  expect([sheet.status, await referee.photos.isWhole(sheet.photo.hash)]).toEqual(['read', true])
  closeTable(referee, open)
  expect(entryOf(referee, open, 'plart').verdict).toBe('scored')

  writeFileSync(home.photos.fileOf(sheet.photo.hash), 'spoilt')
  rmSync(home.shelf.fileOf(viewTournament(home, id).dictionary.hash))
  const third = openTestReferee()
  expect(await imported(third, await exported(home, id))).toMatchObject({ status: 200, missing: 2 })
  expect(portrait(third, 1).standings).toEqual(portrait(home, id).standings)
})

it('carries a Foggle tournament with its verdicts as they were stored', async () => {
  const home = openTestReferee()
  const id = playFoggleStory(home)
  home.store.database.exec(
    `UPDATE tables SET result = json_set(result, '$.players[0].entries[0].reason', json_object('code', 'stored', 'text', 'As it was'))`,
  )
  const referee = otherMachine()
  const { tournamentId } = await imported(referee, await exported(home, id))
  expect(portrait(referee, tournamentId)).toEqual(portrait(home, id))
  expect(portrait(referee, tournamentId).rounds[0].result[0].entries[0].reason).toBe('As it was')
})

it('names the file safely, and takes a built-in dictionary and a round with no board', async () => {
  const home = openTestReferee()
  const { tournamentId } = tournamentOn(home, { name: '../Zoë’s: "cup"', dictionary: 'en-large' })
  const answer = await download(home, tournamentId)
  expect(decodeURIComponent(answer.headers.get('content-disposition'))).toMatch(/''Zoë’s cup\.strikeout$/)
  const referee = openTestReferee()
  await imported(referee, await answer.bytes())
  expect(portrait(referee, 1)).toEqual(portrait(home, tournamentId))
})

const good = readFileSync(join(import.meta.dirname, '../../fixtures/format-1/spring-cup.strikeout'))
const goodFiles = new Map<string, Buffer>()
beforeAll(async () => {
  const zip = await yauzl.fromBufferPromise(good)
  for await (const entry of zip.eachEntry())
    goodFiles.set(entry.fileName, await buffer(await zip.openReadStreamPromise(entry)))
})

/** The fixture, packed again after a change to its record or its files. */
const changed = (change: (record, files: Map<string, Buffer>) => unknown) => () => {
  const files = new Map(goodFiles)
  const record = JSON.parse(String(files.get('tournament.json')))
  files.delete('tournament.json')
  change(record, files)
  const zip = new yazl.ZipFile()
  for (const [name, bytes] of new Map([['tournament.json', Buffer.from(JSON.stringify(record))], ...files]))
    zip.addBuffer(bytes, name)
  zip.end()
  return buffer(zip.outputStream)
}
const nameIn = (files: Map<string, Buffer>, folder: string) =>
  [...files.keys()].find((name) => name.startsWith(folder))
const tableOf = (record, index = 0) => record.rounds[index].tables[0]

function loopDictionary({ dictionaries: [dictionary] }, files: Map<string, Buffer>) {
  const bytes = Buffer.from(files.get(nameIn(files, 'dictionaries')))
  bytes.writeUInt32LE(0, 16)
  dictionary.hash = hashOf(bytes)
  files.set(`dictionaries/${dictionary.hash}.dict`, bytes)
}

function textAsPhoto(record, files: Map<string, Buffer>) {
  const { photo } = tableOf(record).sheets[0]
  photo.hash = hashOf('<b>x</b>')
  files.set(`photos/${photo.hash}.jpg`, Buffer.from('<b>x</b>'))
}

it.each<[string, () => Uint8Array | Promise<Uint8Array>, RegExp]>([
  ['nothing in it', () => Buffer.alloc(0), /not a tournament|empty/],
  ['other contents', () => Buffer.from('North, East'), /not a tournament/],
  ['its end cut off', () => good.subarray(0, -100), /not a tournament/],
  ['a changed byte', () => good.with(200, good[200] ^ 1), /tournament.json cannot be read/],
  ['a newer format', changed((record) => (record.format = 99)), /newer Strikeout/],
  ['no JSON', changed((_, files) => files.set('tournament.json', Buffer.from('{'))), /not JSON/],
  [
    'an outsized record',
    changed((_, files) => files.set('tournament.json', Buffer.alloc(65 << 20))),
    /limit of 64 MB/,
  ],
  ['a photo left out', changed((_, files) => files.delete(nameIn(files, 'photos'))), /lacks photos/],
  [
    'another photo',
    changed((_, files) => files.set(nameIn(files, 'photos'), good)),
    /not what its name says/,
  ],
  ['text for a photo', changed(textAsPhoto), /not what its name says/],
  ['a dictionary that loops', changed(loopDictionary), /not what its name says/],
  [
    'a path for a hash',
    changed((record) => (record.dictionaries[0].hash = '../x')),
    /“hash” is not in a form/,
  ],
  ['15 dice', changed((record) => tableOf(record).setup.board.pop()), /dice do not fit/],
  ['a closed round without verdicts', changed((record) => (tableOf(record).result = null)), /must have them/],
  ['a verdict on no entry', changed((record) => tableOf(record).sheets.pop()), /there is no entry/],
  [
    'a stranger in a late round',
    changed((record) => (tableOf(record, 1).seats[0].playerId = 77)),
    /no player 77/,
  ],
  [
    'an edited score',
    changed((record) => (tableOf(record).result.players[0].score = 5000)),
    /North’s score is 5,000/,
  ],
  ['one name twice', changed((record) => (record.players[1].name = 'NORTH')), /player is there twice/],
  ['a ruling in no round', changed((record) => (record.rulings[0].round = 9)), /no round 9/],
])('refuses a file with %s, and keeps nothing of it', async (_, make, message) => {
  const referee = openTestReferee()
  expect(await imported(referee, await make())).toEqual({
    status: 400,
    error: expect.stringMatching(message),
  })
  expect([namesIn(referee), referee.store.all('players'), referee.store.all('dictionaries')]).toEqual([
    [],
    [],
    [],
  ])
  const files = readdirSync(referee.dataDir, { recursive: true }).filter((name) => /[/\\]/.test(name))
  expect(files).toEqual([])
})

it('imports once when the same file arrives twice at once', async () => {
  const referee = openTestReferee()
  const answers = await Promise.all([imported(referee, good), imported(referee, good)])
  expect([answers.map(({ status }) => status).sort(), namesIn(referee)]).toEqual([[200, 400], ['Spring cup']])
})
