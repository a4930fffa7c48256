import { expect, test } from 'vitest'
import { recordOf } from '../../../../src/main/referee/archive/export.ts'
import { insertRecord } from '../../../../src/main/referee/archive/rows.ts'
import { tableToRead } from '../../../../src/main/referee/core/reading-task.ts'
import { loadTable } from '../../../../src/main/referee/core/table-record.ts'
import { setBoard } from '../../../../src/main/referee/games/boggle/set-board.ts'
import { rule } from '../../../../src/main/referee/rulings/rulings.ts'
import { closeTable } from '../../../../src/main/referee/table/tables.ts'
import { startRound } from '../../../../src/main/referee/tournament/rounds.ts'
import { changeSettings } from '../../../../src/main/referee/tournament/tournaments.ts'
import {
  addHouseWord,
  listHouseWords,
  removeHouseWord,
} from '../../../../src/main/referee/words/house-words.ts'
import { lookUpWord } from '../../../../src/main/referee/words/lookup.ts'
import { requestFor } from '../../../../src/main/reader/request.ts'
import { isFitToOffer, openChoice } from '../../../../src/main/referee/core/dictionaries.ts'
import { byName } from '../../../../src/main/referee/players/names.ts'
import { isFoundBy } from '../../../../src/shared/languages/search.ts'
import { wordsIn } from '../../../../src/shared/messages/words.ts'
import { entryOf, openTestReferee, retraceAt, scoresOf, tournamentOn } from '../../../support/referee.ts'

/** Spells SCHON, SCHOEN, BAR and BAER. */
const german = 'S C H O / X X N E / B A R X / X E X X'

function roundIn(dictionary, board, lists = {}) {
  const referee = openTestReferee()
  const game = tournamentOn(referee, { dictionary })
  setBoard(referee, game.tableId, board)
  game.type(game.tableId, lists)
  const verdictOf = (text, tableId = game.tableId) => entryOf(referee, tableId, text).verdict
  return { referee, ...game, verdictOf, setup: () => loadTable(referee, game.tableId).table.setup }
}

test('a German round tells SCHÖN from SCHON, and takes BÄR and BAER for one word', () => {
  const { referee, tableId, verdictOf } = roundIn('de', german, { North: 'schön baer', East: 'schon bär' })
  expect(scoresOf(referee, tableId)).toEqual({ North: 3, East: 2 })
  expect([verdictOf('bär'), entryOf(referee, tableId, 'baer').proper]).toEqual(['shared', 'bär'])
  const { task } = requestFor(tableToRead(referee, loadTable(referee, tableId)), new Uint8Array())
  expect(task.language).toBe('de')
})

test('a Spanish round has an Ñ, which a shake keeps in play and an export keeps', () => {
  const { referee, tournamentId, tableId, verdictOf, setup } = roundIn('es', 'aÑox/xnxx/xxxx/xxxq', {
    North: 'año',
    East: 'ano',
  })
  expect([verdictOf('año'), verdictOf('ano'), setup().board[15]]).toEqual(['scored', 'scored', 'q'])
  const there = openTestReferee()
  there.store.transact(() => insertRecord(there, recordOf(referee, tournamentId)))
  expect([there.store.all('rounds')[0].language, there.store.all('tables')[0].setup]).toEqual(['es', setup()])
  setBoard(referee, tableId, null)
  expect(setup().language).toBe('es')
})

test('another dictionary changes the language of open rounds, and closed ones keep theirs', () => {
  const lists = { North: 'schön', East: 'schon' }
  const { referee, tournamentId, tableId, type } = roundIn('en-us', german, lists)
  closeTable(referee, tableId)
  const second = startRound(referee, tournamentId).tableId
  setBoard(referee, second, german)
  type(second, lists)
  changeSettings(referee, tournamentId, { dictionary: 'de' })
  expect([tableId, second].map((id) => scoresOf(referee, id).North)).toEqual([0, 3])
  expect(referee.store.all('rounds').map(({ language }) => language)).toEqual(['en', 'de'])
  retraceAt(referee, second, 'undo')
  expect(loadTable(referee, second).table.setup).toEqual(loadTable(referee, tableId).table.setup)
  expect(scoresOf(referee, second).North).toBe(0)
})

test.each([
  ['en-us', 'fr', 'qu', 'Qu'],
  ['fr', 'en-us', 'qu', 'Qu'],
  ['fr', 'es', 'q', undefined],
])('from %s to %s a Q die is %s, and is pointed out if that is in doubt', (from, dictionary, face, named) => {
  const { referee, tournamentId, setup } = roundIn(from, 'cinq/xxxx/xxxx/xxxx')
  const said = []
  referee.events.on('event', (event) => said.push(JSON.stringify(event)))
  changeSettings(referee, tournamentId, { dictionary })
  expect(setup().board[3]).toBe(face)
  expect(/checkFaces.*?"faces":\["(\w+)"/.exec(said.join())?.[1]).toBe(named)
})

test('a ruling stays on the word that was written, whatever the language becomes', () => {
  const { referee, tournamentId, tableId, verdictOf } = roundIn('en-us', german, {
    North: 'bär',
    East: 'bar',
  })
  rule(referee, tableId, {
    entryId: entryOf(referee, tableId, 'bär').id,
    decision: 'refuse',
    scope: 'tournament',
  })
  changeSettings(referee, tournamentId, { dictionary: 'de' })
  expect([verdictOf('bär'), verdictOf('bar')]).toEqual(['not-a-word', 'scored'])
  expect(lookUpWord(referee, 'baer', { tournamentId }).ruling.decision).toBe('refuse')
})

test('a house word holds in its own language alone', () => {
  const { referee, tableId, verdictOf } = roundIn('de', german, { North: 'baer bar' })
  addHouseWord(referee, 'Bär', 'refuse', '')
  addHouseWord(referee, 'bar', 'refuse', '', 'en')
  addHouseWord(referee, 'baer', 'allow', '', 'en')
  expect([verdictOf('baer'), verdictOf('bar')]).toEqual(['not-a-word', 'scored'])
  expect([{}, { tableId }].map((place) => lookUpWord(referee, 'bar', place).ruling)).toEqual([null, null])
  removeHouseWord(referee, 'baer', 'en')
  expect(listHouseWords(referee).map(({ proper, language }) => `${proper} ${language}`)).toEqual([
    'bar en',
    'bär de',
  ])
})

test('a new tournament and a look-up start in the window’s language', () => {
  const referee = openTestReferee()
  referee.words = wordsIn('de-AT')
  expect(lookUpWord(referee, 'BAER')).toMatchObject({
    valid: true,
    proper: 'bär',
    definitions: [],
    others: [],
  })
  expect(tournamentOn(referee).view().dictionary).toMatchObject({
    language: 'de',
    title: { code: 'languages.german' },
  })
})

test('a search finds a name with or without its accents', () => {
  const finds = (sought) => ['Müller', 'Núñez', 'Lebœuf', 'Joe'].filter((name) => isFoundBy(name, sought))
  expect(['muller', 'MUELL', 'nunez', 'boeuf', 'john'].flatMap(finds)).toEqual([
    'Müller',
    'Müller',
    'Núñez',
    'Lebœuf',
  ])
})

test('names are sorted by the window’s alphabet', () => {
  const sortedIn = (locale) =>
    [{ name: 'Ñandú' }, { name: 'Nuria' }].sort(byName({ words: wordsIn(locale) })).map(({ name }) => name)
  expect(['en-GB', 'es'].map((locale) => sortedIn(locale)[0])).toEqual(['Ñandú', 'Nuria'])
})

test('a guess with a marked letter is offered, unless it is offensive or no word', () => {
  const dictionary = openChoice(openTestReferee(), 'de')
  expect(['bär', 'scheiße', 'bärx'].filter((guess) => isFitToOffer(dictionary, guess))).toEqual(['bär'])
})
