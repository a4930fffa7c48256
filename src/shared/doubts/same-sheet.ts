/** How many entries two lists have in common and in the same order. */
function inStep(first: readonly string[], second: readonly string[]): number {
  let above = new Array<number>(second.length + 1).fill(0)
  for (const text of first) {
    const row = [0]
    second.forEach((other, at) =>
      row.push(text === other ? above[at]! + 1 : Math.max(above[at + 1]!, row[at]!)),
    )
    above = row
  }
  return above.at(-1)!
}

/**
 * Whether two readings seem to be of one sheet. Players share many words, but hardly ever in the same order. A third
 * may be read differently, and one photo may have caught only part of the sheet.
 */
export function isSameSheet(first: readonly string[], second: readonly string[]): boolean {
  const [shorter, longer] = [Math.min(first.length, second.length), Math.max(first.length, second.length)]
  if (shorter * 3 < longer || first.filter((text) => second.includes(text)).length * 2 < shorter) return false
  const common = inStep(first, second)
  return common >= Math.max(3, 0.65 * longer) || common >= Math.max(7, 0.8 * shorter)
}
