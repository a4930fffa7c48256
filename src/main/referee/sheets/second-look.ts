import { enclose, gapOnLine, liesUnder, overlap } from '../../../shared/box.ts'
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
import { entriesOf, isListed, loadTable } from '../core/table-record.ts'
import { endJob } from './jobs.ts'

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
  if (readings.length === 0 || (spot.kind === 'point' && readings.every(({ text }) => text === '')))
    throw new InputError(message('referee.noWritingThere'))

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
  const there = entriesOf(referee, sheetId).find(
    ({ reading }) => reading && overlap(reading.box, [x, y, 1, 1]) > 0,
  )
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

/** In heights of the writing: further apart than this, two sums on a line are in two columns. */
const widestGapInSum = 2

/** The rest of a sum that runs on to another line. Half a sum is never sure. */
function runOnOf(box: Box, others: Row<'entries'>[]): Row<'entries'> | undefined {
  const byHeight = others.toSorted((a, b) => boxOf(a)[1] - boxOf(b)[1])
  const below = byHeight.find((other) => liesUnder(box, boxOf(other)))
  const above = byHeight.findLast((other) => liesUnder(boxOf(other), box))
  return [below, above].find((other) => other?.state === 'unsure')
}

/** Joins an entry to the nearest one on its line, or a sum to its other line. */
export async function joinEntry(referee: Referee, entryId: number): Promise<number[]> {
  const { store } = referee
  const entry = store.get('entries', entryId)
  const own = boxOf(entry)
  const others = entriesOf(referee, entry.sheetId).filter(
    (other) => other.id !== entryId && other.reading && isListed(other),
  )
  const gapTo = (other: Row<'entries'>): number => gapOnLine(own, boxOf(other))
  const [beside] = others.filter((other) => gapTo(other) < Infinity).sort((a, b) => gapTo(a) - gapTo(b))
  const isSum =
    gameOf(loadTable(referee, store.get('sheets', entry.sheetId).tableId).round).terms.entry === 'sum'
  const mayRunOn = isSum && !(beside && gapTo(beside) < widestGapInSum * own[3])
  const partner = (mayRunOn ? runOnOf(own, others) : undefined) ?? beside
  if (!partner) throw new InputError(message('referee.nothingToJoin'))
  const box = enclose([own, boxOf(partner)])
  return lookAgain(referee, entry.sheetId, message('steps.join'), { kind: 'join', box }, [entry, partner])
}
