import type { Box } from './reading.ts'

/** The share of the smaller box that lies in the other. */
export function overlap([x, y, width, height]: Box, [u, v, otherWidth, otherHeight]: Box): number {
  const across = Math.min(x + width, u + otherWidth) - Math.max(x, u)
  const down = Math.min(y + height, v + otherHeight) - Math.max(y, v)
  if (across <= 0 || down <= 0) return 0
  return (across * down) / Math.min(width * height, otherWidth * otherHeight)
}

/** Whether two boxes are round the same ink, as two readings of one entry are. */
export const holdSameInk = (one: Box, other: Box): boolean => overlap(one, other) > 0.5

export function enclose(boxes: readonly Box[]): Box {
  const left = Math.min(...boxes.map(([x]) => x))
  const top = Math.min(...boxes.map(([, y]) => y))
  const right = Math.max(...boxes.map(([x, , width]) => x + width))
  const bottom = Math.max(...boxes.map(([, y, , height]) => y + height))
  return [left, top, right - left, bottom - top]
}

/** The space between two boxes on one line of writing, or Infinity when they are on different lines. */
export function gapOnLine([x, y, width, height]: Box, [u, v, otherWidth, otherHeight]: Box): number {
  const sharesLine =
    Math.min(y + height, v + otherHeight) - Math.max(y, v) > 0.3 * Math.min(height, otherHeight)
  return sharesLine ? Math.max(u - x - width, x - u - otherWidth) : Infinity
}

/** Whether the second box lies a line or so lower, under some of the first. */
export function liesUnder([x, y, width, height]: Box, [u, v, otherWidth, otherHeight]: Box): boolean {
  const drop = (v + otherHeight / 2 - (y + height / 2)) / Math.max(height, otherHeight)
  return u < x + width && x < u + otherWidth && drop > 0.5 && drop < 3
}

/** The share of a box that the others cover, taking them not to overlap each other. */
export function coveredShare(box: Box, others: readonly Box[]): number {
  const area = ([, , width, height]: Box): number => width * height
  const covered = others.reduce(
    (sum, other) => sum + overlap(box, other) * Math.min(area(box), area(other)),
    0,
  )
  return covered / area(box)
}
