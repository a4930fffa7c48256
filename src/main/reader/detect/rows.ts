import { clamp, median } from '../../../shared/numbers.ts'
import { indent, offset, widthOf, type Patch } from './patch.ts'

/** Chains each patch to the next on its line, where that is within `reach` bodies. Each row runs left to right. */
export function findRows(patches: Patch[], usualBody: number, reach: number): Patch[][] {
  const links: { from: Patch; to: Patch; distance: number }[] = []
  for (const from of patches) {
    for (const to of patches) {
      if (to.centre[0] <= from.centre[0]) continue
      const body = Math.max(usualBody, from.body, to.body)
      if (Math.abs(to.centre[1] - from.centre[1]) > 12 * body) continue
      const { gap, drop } = offset(from, to)
      // The drop is between centres, so long or distant patches may be further out of line than short, close ones.
      const slack = 0.7 * body + 0.02 * (widthOf(from) + widthOf(to) + 2 * clamp(gap, 0, 8 * body))
      if (gap < reach * body && Math.abs(drop) < slack)
        links.push({ from, to, distance: gap + Math.abs(drop) })
    }
  }
  const next = new Map<Patch, Patch>()
  const followers = new Set<Patch>()
  for (const { from, to } of links.sort((a, b) => a.distance - b.distance)) {
    if (next.has(from) || followers.has(to)) continue
    next.set(from, to)
    followers.add(to)
  }
  return patches
    .filter((patch) => !followers.has(patch))
    .map((first) => {
      const row = [first]
      for (let patch = next.get(first); patch; patch = next.get(patch)) row.push(patch)
      return row
    })
}

/** Whether the rows near by have a gap here too, with writing starting after it: the edge of a column. */
export function startsColumn(patch: Patch, rows: Patch[][], body: number): boolean {
  let votes = 0
  for (const row of rows) {
    const places = row.map((other) => {
      const [start, { drop }] = [indent(patch, other), offset(patch, other)]
      return { start, end: start + widthOf(other), drop: Math.abs(drop) }
    })
    const near = places.filter(({ drop }) => drop > body && drop < 14 * body)
    if (near.some(({ start, end }) => start < -1.5 * body && end > 0.5 * body)) votes--
    else if (near.some(({ start }) => Math.abs(start) <= 1.5 * body)) votes++
  }
  return votes > 0
}

/** Down each column, left to right. Words that share a line within a column stay together. */
export function inReadingOrder(patches: Patch[], body: number): Patch[] {
  const columns: Patch[][][] = []
  const downward = findRows(patches, body, 2.5).sort((a, b) => a[0]!.centre[1] - b[0]!.centre[1])
  for (const row of downward) {
    // Each column is followed from its last row, so one that leans or wanders stays whole.
    const distances = columns.map((column) => {
      const above = column.at(-1)!
      const apart = Math.max(offset(above.at(-1)!, row[0]!).gap, offset(row.at(-1)!, above[0]!).gap)
      return apart < body ? Math.abs(indent(above[0]!, row[0]!)) : Infinity
    })
    const least = Math.min(...distances)
    if (least < Infinity) columns[distances.indexOf(least)]!.push(row)
    else columns.push([row])
  }
  const leftOf = (column: Patch[][]) =>
    median(column.map(([first]) => first!.centre[0] - widthOf(first!) / 2))
  return columns.sort((a, b) => leftOf(a) - leftOf(b)).flat(2)
}
