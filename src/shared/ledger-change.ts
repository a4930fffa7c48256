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

const onSheets = ['uploads', 'sheets', 'pages', 'jobs', 'entries']
/** `phones` is no kind of row: it says that a phone's name or trust has changed. */
const noPartOfPlay = ['steps', 'phones']
const atOneTable = ['tables', 'seats', ...onSheets, ...noPartOfPlay]

export const reachesTable = ({ kinds, tableIds }: LedgerChange, tableId: number): boolean =>
  tableIds.includes(tableId) || kinds.some((kind) => !atOneTable.includes(kind))

/** Its players, rounds and standings. */
export const reachesTournament = ({ kinds }: LedgerChange): boolean =>
  kinds.some((kind) => ![...onSheets, 'rulings', 'houseWords', ...noPartOfPlay].includes(kind))
