// A table of records, in the order of their keys. Each is a line break, a key, a tab and a value.

const lineBreak = 10
const tab = 9

export function findRecord(table: Buffer, key: string): string | undefined {
  for (let [low, high] = [0, table.length]; low < high;) {
    const start = table.lastIndexOf(lineBreak, (low + high) >>> 1)
    const next = table.indexOf(lineBreak, start + 1)
    const end = next < 0 ? table.length : next
    const keyEnd = table.indexOf(tab, start)
    if (start < 0 || keyEnd < 0) return undefined
    const found = table.toString('utf8', start + 1, keyEnd)
    if (found === key) return table.toString('utf8', keyEnd + 1, end)
    if (found < key) low = end
    else high = start
  }
  return undefined
}

/** `keys` are sorted. One without a value gets no record. */
export function makeRecords(keys: readonly string[], valueOf: (key: string) => string | undefined): Buffer {
  const records: string[] = []
  for (const key of keys) {
    const value = valueOf(key)
    if (value) records.push(`\n${key}\t${value}`)
  }
  return Buffer.from(records.join(''))
}
