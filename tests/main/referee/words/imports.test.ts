import { expect, test, vi } from 'vitest'
import { listDictionaries, openChoice } from '../../../../src/main/referee/core/dictionaries.ts'
import { retireDictionary } from '../../../../src/main/referee/words/choices.ts'
import {
  addImportFile,
  cancelImport,
  finishImport,
  importProgress,
  previewDraft,
  startImport,
} from '../../../../src/main/referee/words/imports.ts'
import { recordOf } from '../../../../src/main/referee/archive/export.ts'
import { insertRecord } from '../../../../src/main/referee/archive/rows.ts'
import { openTestReferee, tournamentOn } from '../../../support/referee.ts'

function open(referee, text: string) {
  const id = startImport(referee)
  addImportFile(referee, id, { name: 'club.txt', bytes: Buffer.from(text) })
  return id
}

async function importAs(referee, label: string, text: string) {
  const id = open(referee, text)
  await previewDraft(referee, id, {})
  return finishImport(referee, id, label)
}

const imported = (referee) => listDictionaries(referee).filter((choice) => choice.imported)

test('a list is kept as its last preview showed it, once', async () => {
  const referee = openTestReferee()
  const id = open(referee, 'Haus\nlaufen\ngehen')
  await expect(finishImport(referee, id, 'Deutschkurs')).rejects.toThrow('no words')
  const replaced = previewDraft(referee, id, {}).catch((error) => error.message)
  expect(await previewDraft(referee, id, { keepCapitalised: true, rows: { 2: false } })).toMatchObject({
    count: 2,
  })
  expect(await replaced).toBe('Cancelled.')
  const { name } = await finishImport(referee, id, 'Deutschkurs')
  expect(['haus', 'laufen', 'gehen'].map(openChoice(referee, name).has)).toEqual([true, true, false])
  await expect(finishImport(referee, id, 'Again')).rejects.toThrow('no longer open')
})

test('a long preview shows progress and can be cancelled', async () => {
  const referee = openTestReferee()
  const id = open(referee, 'spare\npears\n'.repeat(2_000_000))
  const preview = previewDraft(referee, id, {})
  await vi.waitUntil(() => importProgress(referee, id) > 0, { timeout: 60_000, interval: 5 })
  cancelImport(referee, id)
  await expect(preview).rejects.toThrow('Cancelled')
  expect(imported(referee)).toEqual([])
})

test('a second list may not take a name that is in use', async () => {
  const referee = openTestReferee()
  const first = await importAs(referee, 'Club', 'spare')
  await expect(importAs(referee, 'club', 'pears')).rejects.toThrow('already a dictionary called “Club”')
  await expect(importAs(referee, 'US English', 'pears')).rejects.toThrow('already a dictionary')
  expect(await importAs(referee, 'Club', 'SPARE')).toEqual(first)
  retireDictionary(referee, first.name)
  const second = await importAs(referee, 'Club', 'pears')
  expect(imported(referee)).toEqual([second])
})

test('the same words under a second name leave the first list its name', async () => {
  const referee = openTestReferee()
  const first = await importAs(referee, 'Club', 'spare')
  await expect(importAs(referee, 'School', 'SPARE')).rejects.toThrow('“Club”')
  const { view } = tournamentOn(referee, { dictionary: first.name })
  retireDictionary(referee, first.name)
  await expect(importAs(referee, 'School', 'spare')).rejects.toThrow('“Club”')
  expect(view().dictionary.label).toBe('Club')
})

test('a list gives its rounds the language that its preview showed', async () => {
  const referee = openTestReferee()
  const id = open(referee, 'schön\nschon\nBär')
  expect(await previewDraft(referee, id, {})).toMatchObject({ language: 'de', count: 3 })
  expect(await previewDraft(referee, id, { language: 'fr' })).toMatchObject({ language: 'fr', count: 1 })
  const { roundId } = tournamentOn(referee, { dictionary: (await finishImport(referee, id, 'Club')).name })
  expect(referee.store.get('rounds', roundId).language).toBe('fr')
})

test('a list that comes with a tournament takes no name that is in use', async () => {
  const [here, there] = [openTestReferee(), openTestReferee()]
  const [ours, theirs] = [await importAs(here, 'Club', 'spare'), await importAs(there, 'Club', 'pears')]
  const record = recordOf(there, tournamentOn(there, { dictionary: theirs.name }).tournamentId)
  here.store.transact(() => insertRecord(here, record))
  expect(imported(here)).toEqual([ours])
  expect(here.store.find('dictionaries', { hash: theirs.name })).toMatchObject({ label: 'Club' })
})
