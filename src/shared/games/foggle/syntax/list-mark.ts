// What may stand before a sum in a list. Only some of it could also be the start of the sum.

const sureMark =
  /^(?:#\d+[.)]?(?:\s+|$)|\d+\)(?:\s+|$)|\d+\.$|\(?[a-z][.)]\s+|[•◦▪●■‣☐]\s*|\*\s+)?(?:(?:\p{Pd}\s+|\d+\.\s+)?\[[ xX]?\]\s+)?/u

/** Takes off what no sum starts with: a round bullet, `a)`, `3)` or a tick box. */
export const shedSureMark = (line: string): string => line.replace(sureMark, '')

export interface ListMark {
  /** Of a numbered line. */
  number?: number
  rest: string
}

/** A dash is also a minus, and the dot of `5. 2` also multiplies. A tab follows a spreadsheet's numbering. */
export function listMarkOf(line: string): ListMark | undefined {
  const [, number, rest] = /^(?:\p{Pd}\s+|(\d+)(?:\.\s+|\t+(?=[\d("“]|\p{Pd}[^\t])))(\S.*)$/u.exec(line) ?? []
  return rest === undefined ? undefined : { rest, ...(number && { number: Number(number) }) }
}
