import type { Home } from './lineage.ts'
import type { TableName } from './rows.ts'

/** One write to one row. An update makes two, of the row before and after, since it may have moved. */
export interface Touch {
  table: TableName
  id: number
  /** As it is stored, with JSON still text. */
  row: Record<string, unknown>
  home: Home
  /** The columns that an update changed. Without them, the row came or went. */
  only?: string[]
  /** It is part of a step. */
  isRecorded: boolean
  /** The row had gone, and an undo or a redo has put it back. */
  isPutBack?: boolean
}

/** No verdict depends on these, or only through a row that is written with them. */
const inert: Partial<Record<TableName, string[]>> = {
  rounds: ['timer', 'masterId'],
  tables: [
    'number',
    'houseWords',
    'reveal',
    'revealedAt',
    'result',
    'scores',
    'teams',
    'provisional',
    'tally',
  ],
}

export const bearsOnVerdicts = ({ table, only }: Touch): boolean =>
  table !== 'steps' && !only?.every((column) => inert[table]?.includes(column))

export const changes = ({ only }: Touch, ...columns: string[]): boolean =>
  only?.some((column) => columns.includes(column)) ?? false
