import { verbatim } from '../src/shared/messages/message.ts'
import type { PlacedReading } from '../src/shared/reading.ts'
import { createReader } from '../src/main/reader/process/client.ts'
import { openReferee, type Referee } from '../src/main/referee/open.ts'
import { loadTable } from '../src/main/referee/core/table-record.ts'
import { readingKey } from '../src/main/referee/core/reading-task.ts'
import { builtInFile } from '../src/main/dictionary/built-in.ts'
import { parseBoard } from '../src/shared/games/boggle/board.ts'
import { board, names, sheetOf } from './material.ts'
import { newFolder } from './measure.ts'

/** Gives each seat of a round one photographed sheet with these entries. */
export type FillSheets = (tableId: number, entriesFor: (seat: number) => string[]) => void

/**
 * Prepares a data folder for the built program to open. Reading thousands of photos would take days, so one is
 * really read, and its readings are stored under other words: the rows are as heavy as real ones.
 */
export async function seededFolder(
  fill: (referee: Referee, fillSheets: FillSheets) => void,
): Promise<string> {
  const referee = openReferee({ dataDir: newFolder(), reader: createReader() })
  const { store, reader } = referee
  try {
    const [page] = await reader.prepare((await sheetOf(2, 1600)).jpeg)
    const photo = await referee.photos.keep(page!)
    const { entries: readings } = await reader.read({
      image: page!.jpeg,
      task: {
        kind: 'words',
        board: parseBoard(board).board,
        dictionaryFile: builtInFile('en-us'),
        extraWords: [],
      },
      names,
      reader: 'model',
    })
    const fillSheets: FillSheets = (tableId, entriesFor) => {
      const record = loadTable(referee, tableId)
      record.seats.forEach(({ playerId, tableId }, seat) => {
        const sheetId = store.insert('sheets', {
          ...{ tableId, playerId, uploadId: null, title: verbatim('sheet.jpg'), removed: false },
        })
        store.insert('pages', {
          ...{ id: sheetId, photo, fingerprint: photo.hash, readFor: readingKey(record) },
          ...{ heading: null, cutWarnings: [], warnings: [], queries: null },
        })
        entriesFor(seat).forEach((text, position) => {
          const lent = readings[position % readings.length]!
          const candidates = lent.candidates?.map((one) => (one.text === lent.text ? { ...one, text } : one))
          const reading: PlacedReading = { ...lent, text, candidates }
          store.insert('entries', {
            sheetId,
            position,
            text,
            state: position % 4 ? 'sure' : 'confirmed',
            reading,
          })
        })
      })
    }
    store.transact(() => fill(referee, fillSheets))
    return referee.dataDir
  } finally {
    await referee.close()
  }
}
