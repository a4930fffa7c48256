import type { SheetRecord, UploadRecord } from '../../ledger/queries/sheets.ts'
import type { Author } from '../../ledger/rows.ts'
import type { TableRecord } from '../core/table-record.ts'
import { hearsPlayers, isOpen, type LatestRound } from './latest-round.ts'

/** The phone that is asking. */
export interface Handset {
  tournamentId: number
  phone: string
  /** It holds the game master's link. */
  isCamera: boolean
  /** The name that it holds. */
  playerId: number | null
  /** The names that other players' phones hold. The game master's phone is bound by none. */
  reservedIds: number[]
}

/** A phone that holds a player's name. */
export interface Checker {
  tournamentId: number
  playerId: number
  phone: string
  /** The game master has agreed that it is that player's, so it also sees sheets that it did not send. */
  isTrusted: boolean
}

export const authorOf = ({ isCamera, playerId }: Handset): Author =>
  isCamera ? { kind: 'camera' } : { kind: 'phone', playerId }

export const mayChange = (latest: LatestRound, { isCamera }: Handset, record: TableRecord): boolean =>
  (isCamera ? isOpen : hearsPlayers)(latest, record)

export const sentBy = ({ sent }: LatestRound, { phone }: Handset): UploadRecord[] =>
  sent.filter(({ sender }) => sender?.phone === phone)

export const tableWith = ({ tables }: LatestRound, { tableId }: SheetRecord | UploadRecord): TableRecord =>
  tables.find(({ table }) => table.id === tableId) ?? tables[0]
