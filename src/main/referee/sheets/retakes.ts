import { message } from '../../../shared/messages/message.ts'
import { sheetsCutFrom, type SheetRecord } from '../../ledger/queries/sheets.ts'
import type { Author, Row } from '../../ledger/rows.ts'
import type { Referee } from '../core/referee.ts'
import { entriesOf } from '../core/table-record.ts'
import { write } from '../core/write.ts'
import { isUnclear, listedOn } from './unclear.ts'

/** A retake with less than this share of the old photo's entries is the worse of the two. */
const leastShareFound = 0.75

export const hasMastersWork = (referee: Referee, sheetId: number): boolean =>
  entriesOf(referee, sheetId).some(({ answeredBy, isPlaced }) => answeredBy === 'master' || isPlaced)

const standingSheets = ({ store }: Referee, uploadId: number): SheetRecord[] =>
  sheetsCutFrom(store, uploadId).filter(({ removed }) => !removed)

/** A retake that could not be read replaced nothing, so the next one reaches back past it. */
function earlierTakes(referee: Referee, { retakeOf }: Row<'uploads'>): Row<'uploads'>[] {
  const earlier = retakeOf === null ? undefined : referee.store.find('uploads', { id: retakeOf })
  return earlier ? [earlier, ...earlierTakes(referee, earlier)].filter(({ removed }) => !removed) : []
}

const isTwinOf = ({ queries }: SheetRecord, old: SheetRecord): boolean =>
  queries?.some((query) => query.kind === 'twin' && query.sheetId === old.id) ?? false

function isBetter(referee: Referee, fresh: SheetRecord, old: SheetRecord): boolean {
  if (hasMastersWork(referee, old.id)) return false
  if (old.status !== 'read' || isUnclear(referee, old.id)) return true
  const found = (sheet: SheetRecord): number => listedOn(referee, sheet.id).length
  return !isUnclear(referee, fresh.id) && found(fresh) >= leastShareFound * found(old)
}

/**
 * Once a retake has been read, each of its sheets takes the place of the same sheet in the earlier photo. Where that
 * could lose something, both stay and the game master is asked.
 */
export function replaceEarlierTakes(referee: Referee, uploadId: number): void {
  const { store } = referee
  const upload = store.get('uploads', uploadId)
  const sheets = standingSheets(referee, uploadId)
  const read = sheets.filter(({ status }) => status === 'read')
  if (upload.retakeOf === null || read.length === 0 || sheets.some(({ status }) => status === 'waiting'))
    return

  const by: Author = upload.sender?.isCamera
    ? { kind: 'camera' }
    : { kind: 'phone', playerId: upload.playerId }
  write(referee, { step: message('steps.replaceWithRetake'), by }, () => {
    for (const earlier of earlierTakes(referee, upload)) {
      const olds = standingSheets(referee, earlier.id)
      for (const old of olds) {
        const fresh =
          read.find(
            (sheet) => isTwinOf(sheet, old) || (old.playerId !== null && sheet.playerId === old.playerId),
          ) ??
          (read.length >= olds.length && (olds.length === 1 || old.status !== 'read') ? read[0] : undefined)
        if (!fresh) continue
        if (isBetter(referee, fresh, old)) store.update('sheets', old.id, { removed: true })
        // A sheet without a name is not asked about twice.
        if (
          fresh.playerId === null &&
          old.playerId !== null &&
          isTwinOf(fresh, old) &&
          upload.sender?.isCamera
        )
          store.update('sheets', fresh.id, { playerId: old.playerId, tableId: old.tableId })
        // The question lapses for as long as the old sheet is removed.
        if (isTwinOf(fresh, old)) continue
        const queries = store.get('pages', fresh.id).queries ?? []
        store.update('pages', fresh.id, { queries: [...queries, { kind: 'twin', sheetId: old.id }] })
      }
      if (standingSheets(referee, earlier.id).length === 0)
        store.update('uploads', earlier.id, { removed: true })
    }
    store.update('uploads', uploadId, { retakeOf: null })
  })
}
