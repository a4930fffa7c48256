import { tablesOf } from '../../ledger/queries/play.ts'
import {
  pileCounts,
  worksheetRounds,
  type PileCounts,
  type WorksheetRound,
} from '../../ledger/queries/worksheets.ts'
import type { Referee } from '../core/referee.ts'

export interface ListedWorksheet extends WorksheetRound, PileCounts {
  tableIds: number[]
  /** Every table is closed, with nothing left to settle. */
  isMarked: boolean
}

/** The newest, and whether there are older ones. */
export function listWorksheets(
  { store }: Referee,
  most: number,
): { worksheets: ListedWorksheet[]; more: boolean } {
  const rounds = worksheetRounds(store, most + 1)
  const worksheets = rounds.slice(0, most).map((round) => {
    const tables = tablesOf(store, round.id)
    return {
      ...round,
      ...pileCounts(store, round.id),
      tableIds: tables.map(({ id }) => id),
      isMarked: tables.every(({ closedAt, provisional }) => closedAt !== null && !provisional),
    }
  })
  return { worksheets, more: rounds.length > most }
}
