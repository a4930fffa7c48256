import type { ColourImage } from '../image/image.ts'
import type { FoundCode } from './find-codes.ts'
import { corners, layoutOf, type Area } from '../../answer-sheet/layout.ts'
import { placeBy, type Placement } from './placement.ts'
import type { PlanePoint } from './projection.ts'

/** The paper's colour near a point of the page: a light sample, since some may fall on ink. */
function paperNear(
  { width, height, data }: ColourImage,
  { toPhoto }: Placement,
  { x, y }: PlanePoint,
): number[] {
  const within = (value: number, size: number) => Math.min(size - 1, Math.max(0, Math.round(value)))
  const samples = Array.from({ length: 21 }, (_, index) => {
    const point = toPhoto({ x: x + (index % 7) - 3, y: y + (Math.floor(index / 7) - 1) / 2 })
    const at = 4 * (within(point.y, height) * width + within(point.x, width))
    return [...data.subarray(at, at + 3)]
  })
  return samples.sort((a, b) => a[1]! - b[1]!)[13]!
}

/** Covers an area with a blend of the paper above and below its `band`, so that no edge shows under uneven light. */
function cover(image: ColourImage, placement: Placement, area: Area, margin: number, band = area): void {
  const [left, top] = [area.x - margin, area.y - margin]
  const [width, height] = [area.width + 2 * margin, area.height + 2 * margin]
  const edge = (y: number) =>
    Array.from({ length: Math.ceil(width) }, (_, x) => paperNear(image, placement, { x: left + x + 0.5, y }))
  const [bandTop, bandHeight] = [band.y - margin, band.height + 2 * margin]
  const [above, below] = [edge(bandTop), edge(bandTop + bandHeight)]

  const outline = [left, left + width].flatMap((x) =>
    [top, top + height].map((y) => placement.toPhoto({ x, y })),
  )
  const span = (values: number[], size: number) =>
    [Math.max(0, Math.floor(Math.min(...values))), Math.min(size - 1, Math.max(...values))] as const
  const [firstX, lastX] = span(
    outline.map(({ x }) => x),
    image.width,
  )
  const [firstY, lastY] = span(
    outline.map(({ y }) => y),
    image.height,
  )
  for (let y = firstY; y <= lastY; y++) {
    for (let x = firstX; x <= lastX; x++) {
      const onPage = placement.toPage({ x, y })
      const [column, down] = [Math.floor(onPage.x - left), (onPage.y - bandTop) / bandHeight]
      const [from, to] = [above[column], below[column]]
      if (!from || !to || onPage.y < top || onPage.y > top + height) continue
      for (let channel = 0; channel < 3; channel++) {
        image.data[4 * (y * image.width + x) + channel] = from[channel]! * (1 - down) + to[channel]! * down
      }
    }
  }
}

/** Each by its own place in the photo, which holds however the paper curls. */
export function paintOutCodes(image: ColourImage, codes: FoundCode[]): void {
  for (const code of codes) cover(image, placeBy([code]), layoutOf(code).codes[code.corner], 2)
}

/** Whether the codes place the top of the page well enough to paint on it. */
export const fixHeading = (codes: FoundCode[]): boolean =>
  codes.length >= 3 || codes.filter(({ corner }) => corner.startsWith('top')).length === 2

/** Paints out the print and any unread code of one sheet. A worksheet's name stays, unless its code says whose it is. */
export function paintOutPrint(
  image: ColourImage,
  codes: [FoundCode, ...FoundCode[]],
  isNameKnown: boolean,
): void {
  if (!fixHeading(codes)) return
  const [code] = codes
  const layout = layoutOf(code)
  const topCodes = codes.filter(({ corner }) => corner.startsWith('top'))
  const [heading, page] = [placeBy(topCodes.length === 2 ? topCodes : codes), placeBy(codes)]
  if (code.isWorksheet) {
    const name = isNameKnown ? [layout.name] : code.entrant ? [] : [layout.label!]
    for (const line of name) cover(image, heading, line, 1)
    cover(image, heading, layout.title, 0.5)
    // Placed by the top codes alone, the foot of the panel could drift over the first answers.
    const panel = layout.panel!
    const print = codes.length >= 3 ? [panel, layout.hint] : [{ ...panel, height: 0.75 * panel.height }]
    for (const area of print) cover(image, page, area, 3)
  } else {
    const lines = [
      { ...layout.name, width: code.nameWidth },
      { ...layout.title, width: code.titleWidth },
      layout.hint,
    ]
    for (const line of lines) cover(image, heading, line, 2, layout.heading)
  }
  if (codes.length < 3) return
  for (const corner of corners) {
    if (!codes.some((code) => code.corner === corner)) cover(image, page, layout.codes[corner], 3)
  }
}
