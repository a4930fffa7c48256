import { coveredShare, enclose } from '../../../shared/box.ts'
import { gameOf } from '../../../shared/games/registry.ts'
import { InputError } from '../../../shared/input-error.ts'
import { message, type Message } from '../../../shared/messages/message.ts'
import type { Box } from '../../../shared/reading.ts'
import { sheetById } from '../../ledger/queries/sheets.ts'
import type { Row } from '../../ledger/rows.ts'
import type { Spot } from '../../reader/reader.ts'
import { requestFor } from '../../reader/request.ts'
import { tableToRead } from '../core/reading-task.ts'
import { write } from '../core/write.ts'
import { positionAfter } from './entries.ts'
import type { Referee } from '../core/referee.ts'
import { endJob } from '../core/set-job.ts'
import { entriesOf, isListed, loadTable } from '../core/table-record.ts'
import { joinPartner } from './join-partner.ts'

/** The entry whose box holds most of this one. */
const entryOver = (referee: Referee, sheetId: number, box: Box): Row<'entries'> | undefined =>
  entriesOf(referee, sheetId).find(({ reading }) => reading && coveredShare(box, [reading.box]) > 0.8)

/** Reads one part of a sheet afresh, in place of some entries. The new entries are unsure, and their ids come back. */
async function lookAgain(
  referee: Referee,
  sheetId: number,
  step: Message,
  spot: Spot,
  replaced: Row<'entries'>[],
): Promise<number[]> {
  const { store } = referee
  const sheet = sheetById(store, sheetId)
  if (!sheet.photo) throw new InputError(message('referee.typedListHasNoPhoto'))
  const record = loadTable(referee, sheet.tableId)
  const image = await referee.photos.read(sheet.photo.hash)
  const request = requestFor(tableToRead(referee, record), image, sheet.playerId)
  const readings = await referee.reader.readSpot(request, spot)
  if (!readings[0]) throw new InputError(message('referee.noWritingThere'))
  // A click just beside an entry finds its ink, and so does a second click while the first is being read.
  const known = spot.kind === 'point' && entryOver(referee, sheetId, readings[0].box)
  if (known) return [known.id]

  const ids: number[] = []
  write(referee, { step }, () => {
    const after = replaced[0] ?? entriesOf(referee, sheetId).at(-1)
    const placed = readings.map((reading, index) => ({
      reading: { ...reading, crossedOut: false },
      position: after ? positionAfter(referee, after, index + 1, readings.length + 1) : index,
    }))
    for (const { id } of replaced) store.remove('entries', id)
    for (const { reading, position } of placed) {
      ids.push(
        store.insert('entries', {
          sheetId,
          position,
          text: reading.text,
          state: 'unsure',
          reading,
          isPlaced: true,
        }),
      )
    }
    if (sheet.status === 'failed') endJob(referee, { sheetId })
  })
  return ids
}

function boxOf({ reading }: Row<'entries'>): Box {
  if (!reading) throw new InputError(message('referee.typedEntryHasNoInk'))
  return reading.box
}

export async function addMissedEntry(
  referee: Referee,
  sheetId: number,
  x: number,
  y: number,
): Promise<number[]> {
  const there = entryOver(referee, sheetId, [x, y, 1, 1])
  return there
    ? [there.id]
    : lookAgain(referee, sheetId, message('steps.addMissed'), { kind: 'point', x, y }, [])
}

export async function splitEntry(referee: Referee, entryId: number): Promise<number[]> {
  const entry = referee.store.get('entries', entryId)
  return lookAgain(referee, entry.sheetId, message('steps.split'), { kind: 'split', box: boxOf(entry) }, [
    entry,
  ])
}

/** Joins an entry to its neighbour on its line, or a sum to its other line. */
export async function joinEntry(referee: Referee, entryId: number): Promise<number[]> {
  const { store } = referee
  const entry = store.get('entries', entryId)
  const own = boxOf(entry)
  const others = entriesOf(referee, entry.sheetId)
    .filter((other) => other.id !== entryId && other.reading && isListed(other))
    .map((other) => ({ entry: other, box: boxOf(other), isUnsure: other.state === 'unsure' }))
  const { round } = loadTable(referee, store.get('sheets', entry.sheetId).tableId)
  const partner = joinPartner(own, others, gameOf(round).terms.entry === 'sum')
  if (!partner) throw new InputError(message('referee.nothingToJoin'))
  const spot: Spot = { kind: 'join', box: enclose([own, partner.box]) }
  return lookAgain(referee, entry.sheetId, message('steps.join'), spot, [entry, partner.entry])
}
