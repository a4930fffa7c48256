/** Finds a record in a table whose records are each a line break, a key, a tab and a value. */
export function findRecord(table: Buffer, key: string): string | undefined {
  const opening = Buffer.from(`\n${key}\t`)
  const start = table.indexOf(opening)
  if (start < 0) return undefined
  const end = table.indexOf('\n', start + opening.length)
  return table.toString('utf8', start + opening.length, end < 0 ? undefined : end)
}

export const makeRecords = (records: Iterable<readonly [key: string, value: string]>): Buffer =>
  Buffer.from(Array.from(records, ([key, value]) => `\n${key}\t${value}`).join(''))
