import { z } from 'zod'

/** A file's rows as a preview shows them, with what is taken from it. */
export interface FileGrid {
  /** The columns that are taken. */
  columns: number[]
  rows: { cells: string[]; isTaken: boolean }[]
  /** The file goes on beyond these rows. */
  isCut: boolean
}

const place = z.number().int().min(0)

/** Where a person overrules our guess at a file's layout. */
export const gridChoicesSchema = z
  .object({
    columns: z.array(place).max(100),
    /** Whether to take a row, by its place in the grid. */
    rows: z.record(z.string(), z.boolean()),
  })
  .partial()
export type GridChoices = z.infer<typeof gridChoicesSchema>

const shown = { columns: 30, characters: 80 }

/** As much of a row as a preview has room for. */
export const shownCells = (cells: readonly string[]): string[] =>
  cells.slice(0, shown.columns).map((cell) => cell.slice(0, shown.characters))
