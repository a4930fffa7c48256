import type { Box } from '../../../shared/reading.ts'
import { clamp } from '../../../shared/numbers.ts'
import { toPhoto, unturn, type Point } from '../detect/view.ts'
import type { SheetPhoto, SheetReading } from '../reader.ts'

/** Where a box of a sheet's reading lies in the picture that the sheet came from. */
export function boxInOriginal(
  [left, top, width, height]: Box,
  sheet: Pick<SheetPhoto, 'width' | 'height' | 'origin'>,
  { quarterTurns }: Pick<SheetReading, 'quarterTurns'>,
): Box {
  const { corner, ...origin } = sheet.origin
  const corners = [left, left + width]
    .flatMap((x) => [top, top + height].map((y): Point => [x, y]))
    .map((point) => toPhoto({ ...origin, origin: corner }, unturn(point, sheet, quarterTurns)))
  const xs = corners.map(([x]) => clamp(Math.round(x), 0, origin.width))
  const ys = corners.map(([, y]) => clamp(Math.round(y), 0, origin.height))
  const [x, y] = [Math.min(...xs), Math.min(...ys)]
  return [x, y, Math.max(...xs) - x, Math.max(...ys) - y]
}
