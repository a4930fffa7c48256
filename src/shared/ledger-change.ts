/** What one write to the ledger changed, so that only the views of it are worked out again. */
export interface LedgerChange {
  /** Counts up while the app runs. */
  revision: number
  /** The kinds of row that were written, such as `entries` or `rulings`. */
  kinds: string[]
  /** The tables whose set-up, seats, sheets or entries were among them. */
  tableIds: number[]
}

/** A command's answer lists its changes in this header, ahead of the event stream. */
export const changesHeader = 'strikeout-changes'

const atOneTable = ['tables', 'seats', 'sheets', 'entries', 'steps']

export const reachesTable = ({ kinds, tableIds }: LedgerChange, tableId: number): boolean =>
  tableIds.includes(tableId) || kinds.some((kind) => !atOneTable.includes(kind))

/** Its players, rounds and standings. */
export const reachesTournament = ({ kinds }: LedgerChange): boolean =>
  kinds.some((kind) => !['sheets', 'entries', 'rulings', 'houseWords', 'steps'].includes(kind))
