import { gapOnLine, liesUnder } from '../../../shared/box.ts'
import type { Box } from '../../../shared/reading.ts'

interface Piece {
  box: Box
  isUnsure: boolean
}

// Lengths are in heights of the writing.
/** Pieces that all but touch are on one line of one column, whatever lies around them. */
const touching = 0.5
const widestGap = 3
/** How far the lines of a column stray from its left edge. */
const raggedness = 1
const nearbyLines = 5

/** Whether a column begins at this box: a line near it starts there too, and none runs through from the left. */
function beginsColumn([left, top, , height]: Box, otherLines: Box[]): boolean {
  const nearby = otherLines.filter(([, y]) => Math.abs(y - top) < nearbyLines * height)
  const slack = raggedness * height
  return (
    nearby.some(([x]) => Math.abs(x - left) < slack) &&
    !nearby.some(([x, , width]) => x < left - slack && x + width > left + slack)
  )
}

/** What an entry may be joined to: its neighbour on its line, or a sum's other line. Never a piece of another column. */
export function joinPartner<Other extends Piece>(
  own: Box,
  others: Other[],
  isSum: boolean,
): Other | undefined {
  const gapTo = ({ box }: Piece): number => gapOnLine(own, box) / Math.max(own[3], box[3])
  const otherLines = others.filter((other) => gapTo(other) === Infinity).map(({ box }) => box)
  const isInColumn = (other: Piece): boolean =>
    gapTo(other) < touching || !beginsColumn(other.box[0] > own[0] ? other.box : own, otherLines)
  const [beside] = others
    .filter((other) => gapTo(other) < Infinity && isInColumn(other))
    .sort((a, b) => gapTo(a) - gapTo(b))
  if (beside && gapTo(beside) < widestGap) return beside
  if (!isSum) return undefined

  // Half a sum is never sure.
  const byHeight = others.toSorted((a, b) => a.box[1] - b.box[1])
  const below = byHeight.find(({ box }) => liesUnder(own, box))
  const above = byHeight.findLast(({ box }) => liesUnder(box, own))
  // The signs of a sum may stand any way apart.
  return [beside, below, above].find((other) => other?.isUnsure)
}
