import { message, type Message } from '../../shared/messages/message.ts'

/** Where the names are in a table of people. */
export interface RosterLayout {
  /** Joined in this order, they make a name. */
  columns: number[]
  /** The rows that are nobody. */
  leftOut: Set<number>
  /** Why a person should look before we go by this. */
  doubt?: Message
}

// In English, and as German, French, Spanish and Dutch school systems write them.
const nameHeading =
  /^(?:(?:full |display |player'?s? |pupil'?s? |student'?s? |child'?s? )?names?|players?(?: list)?|pupils?|students?|schüler(?:in)?|élève|alumno|naam|nom|nombre)$/i
const firstNameHeading =
  /^(?:(?:student |pupil |legal |preferred )?(?:first|given|fore)[ _]?name|first|vorname|prénom|voornaam)$/i
const lastNameHeading =
  /^(?:(?:student |pupil |legal |preferred )?(?:last|family|sur)[ _]?name|last|nachname|familienname|nom de famille|apellidos?|achternaam)$/i
const identityHeading = /mail|\bid\b|login|user ?name/i

/** What gradebooks put among their pupils. */
const gradebookRow =
  /^(?:(?:due )?date|(?:max(?:imum)? |total )?points(?: possible)?|out of|(?:class )?(?:average|mean|median)|(?:grand )?total|test student|student, test):?$/i

/** A class list may have a title block above its table. */
const lowestHeading = 10

const placesOf = (rows: string[][], test: (cells: string[], at: number) => boolean): Set<number> =>
  new Set(rows.flatMap((cells, at) => (test(cells, at) ? [at] : [])))

function nameColumns(headings: string[]): number[] {
  const [first, last, whole] = [firstNameHeading, lastNameHeading, nameHeading].map((heading) =>
    headings.findIndex((cell) => heading.test(cell)),
  ) as [number, number, number]
  // Beside a column for either part, plain "Name" is the other.
  const parts = first >= 0 ? [first, last >= 0 ? last : whole] : [whole, last]
  return parts.filter((column) => column >= 0)
}

export const findHeadingRow = (rows: string[][]): number =>
  rows.slice(0, lowestHeading).findIndex((cells) => nameColumns(cells).length > 0)

export function headedLayout(rows: string[][], headingRow: number): RosterLayout {
  const headings = rows[headingRow]!
  const columns = nameColumns(headings)
  const partsOf = (cells: string[]): string[] => columns.flatMap((column) => cells[column] || [])
  // Whatever its language, a gradebook's own rows come first and have neither an address nor a whole name.
  const identity = headings.findIndex((cell) => identityHeading.test(cell))
  const firstIdentified = rows.findIndex((cells, at) => at > headingRow && cells[identity])
  const isPreamble = (cells: string[], at: number): boolean =>
    at < firstIdentified && partsOf(cells).length < columns.length && !cells[columns[0]!]
  const leftOut = placesOf(rows, (cells, at) => {
    const name = partsOf(cells).join(' ')
    const isHeading = at <= headingRow || cells.join() === headings.join()
    return isHeading || name === '' || gradebookRow.test(name) || isPreamble(cells, at)
  })
  return { columns, leftOut }
}

const mostOf = (cells: string[], test: RegExp): boolean =>
  cells.filter((cell) => test.test(cell)).length > cells.length / 2

/** Numbers, classes, addresses, single letters, or the same few values again and again. */
const holdsDetails = (cells: string[]): boolean =>
  mostOf(cells, /[\d@]|^.$/) || new Set(cells).size <= cells.length / 2

/** Without a heading, rows are people if some column plainly holds something other than names. */
export function bareLayout(rows: string[][], isTabbed: boolean): RosterLayout | undefined {
  const isFull = (cells: string[]): boolean => cells.filter(Boolean).length > 1
  const full = rows.filter(isFull)
  if (full.length < 2 || full.length <= rows.length / 2) return undefined
  const width = Math.max(...full.map((cells) => cells.length))
  const filled = Array.from({ length: width }, (_, column) => ({
    column,
    cells: full.flatMap((cells) => cells[column] || []),
  })).filter(({ cells }) => cells.length > 0)
  const named = filled.filter(({ cells }) => !holdsDetails(cells))
  const [first, second] = named
  if (!first) return undefined

  if (named.length < filled.length) {
    const isSurname = second?.column === first.column + 1 && !mostOf(first.cells, / /)
    const columns = isSurname ? [first.column, second.column] : [first.column]
    const isTitle = (cells: string[], at: number): boolean => at === 0 && !isFull(cells)
    return {
      columns,
      leftOut: placesOf(rows, (cells, at) => isTitle(cells, at) || columns.every((column) => !cells[column])),
    }
  }
  // Typed rows of names have commas; a spreadsheet's cells come with tabs.
  const isPairs = rows.every((cells) => cells.filter(Boolean).length === 2)
  if (!isPairs && !isTabbed) return undefined
  return {
    columns: named.slice(0, 2).map(({ column }) => column),
    leftOut: new Set(),
    doubt: message(isPairs ? 'files.oneNameOrTwo' : 'files.oneNameOrSeveral', {
      row: full[0]!.filter(Boolean),
    }),
  }
}
