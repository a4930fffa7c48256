import { message, type Message } from '../../../shared/messages/message.ts'
import type { Point } from '../detect/view.ts'
import type { Outlines } from './outlines.ts'
import { adjoin, cellAt, makePiece, standsOut, type PaperPiece } from './piece.ts'
import { areaOf, convexHull, depthIn, type Polygon } from './polygon.ts'
import { findSurfaces, UNDER_TRAY, type Surfaces } from './surfaces.ts'

/** The long side of the picture that sheets are looked for in, which the lengths in this folder suit. */
export const OVERVIEW_SIDE = 800

export interface FoundSheet {
  /** In the picture's pixels. */
  outline: Polygon
  warnings: Message[]
}

export const notices = {
  overlap: message('paper.sheetsOverlap'),
  offPhoto: message('paper.offPhoto'),
  leftOver: message('paper.leftOver'),
}

/** Fewer words than this may be the grain of the table. */
const LIST = 3
/** In cells: about a name in pencil. */
const FEWEST_MARKS = 8
/** In cells: a word this near to a sheet lies on a sliver of it that a shadow has cut off. */
const SLIVER = 20

const elongation = ({ rectangle }: PaperPiece) => rectangle.height / rectangle.width

const isSheetShaped = (piece: PaperPiece) => piece.squareness > 0.88 && elongation(piece) < 2.3

const mayBePaper = (piece: PaperPiece) =>
  piece.squareness > 0.55 && elongation(piece) < 4 && piece.offPhoto < 0.55

const holds = (piece: PaperPiece, other: PaperPiece) => depthIn(piece.hull, other.rectangle.centre) > 0

function joinWhere(
  surfaces: Surfaces,
  pieces: PaperPiece[],
  areOne: (one: PaperPiece, other: PaperPiece) => boolean,
): PaperPiece[] {
  let groups: PaperPiece[][] = []
  for (const piece of pieces) {
    const joined = groups.filter((group) => group.some((other) => areOne(piece, other)))
    groups = [...groups.filter((group) => !joined.includes(group)), [piece, ...joined.flat()]]
  }
  return groups.map((group) =>
    makePiece(
      surfaces,
      group.flatMap(({ labels }) => labels),
    ),
  )
}

/** No two sheets are laid as exactly in line as the halves of one are. */
function areHalves(one: PaperPiece, other: PaperPiece): boolean {
  const both = convexHull([...one.hull, ...other.hull])
  return (
    areaOf(one.hull) + areaOf(other.hull) > 0.972 * areaOf(both) || holds(one, other) || holds(other, one)
  )
}

/** Gives a sheet back the blank parts that the edge of a shadow took from it. */
function complete(
  surfaces: Surfaces,
  sheet: PaperPiece,
  blanks: PaperPiece[],
  others: PaperPiece[],
): PaperPiece {
  return blanks.reduce((piece, blank) => {
    if (blank.offPhoto > piece.offPhoto + 0.2) return piece
    const whole = makePiece(surfaces, [...piece.labels, ...blank.labels])
    const isBetter =
      isSheetShaped(whole) && (whole.squareness > piece.squareness - 0.03 || elongation(piece) > 2)
    return isBetter && !others.some((other) => holds(whole, other)) ? whole : piece
  }, sheet)
}

/** The written pieces of paper, each with table all round it. */
function findPapers(surfaces: Surfaces, pieces: PaperPiece[], words: Point[]): PaperPiece[] {
  const labelsOfWords = words.map((word) => surfaces.labels[cellAt(surfaces, word) ?? -1])
  const wordsOn = ({ labels }: PaperPiece) => labelsOfWords.filter((label) => label === labels[0]).length
  const inked = pieces.filter(
    (piece) => wordsOn(piece) >= (mayBePaper(piece) && piece.offPhoto < 0.3 ? 1 : LIST),
  )
  const isTable = (piece: PaperPiece) =>
    piece.squareness < 0.6 && inked.filter((other) => other !== piece && holds(piece, other)).length > 1
  const written = inked.filter((piece) => !isTable(piece))
  // Like written paper, the tray says nothing about the table's colour.
  const labels = new Set([UNDER_TRAY, ...written.flatMap((piece) => piece.labels)])
  const papers = joinWhere(surfaces, written, (one, other) => adjoin(surfaces, one, other, labels))
  const blanks = pieces.filter((piece) => !inked.includes(piece))
  const completed = papers.map((paper) =>
    complete(
      surfaces,
      paper,
      blanks,
      papers.filter((other) => other !== paper),
    ),
  )
  return joinWhere(surfaces, completed, areHalves).filter((paper) =>
    standsOut(surfaces, paper, new Set([...labels, ...paper.labels])),
  )
}

/** By rows from the top, and from left to right. */
function inLaidOrder(sheets: PaperPiece[]): PaperPiece[] {
  const rows: PaperPiece[][] = []
  for (const sheet of sheets.toSorted((a, b) => a.rectangle.centre[1] - b.rectangle.centre[1])) {
    const first = rows.at(-1)?.[0]?.rectangle
    if (first && sheet.rectangle.centre[1] - first.centre[1] < first.width / 2) rows.at(-1)!.push(sheet)
    else rows.push([sheet])
  }
  return rows.flatMap((row) => row.sort((a, b) => a.rectangle.centre[0] - b.rectangle.centre[0]))
}

/**
 * The sheets in a photo of several, and none in a photo that is all of one. `findWords` is slow, so it is called only
 * if there seem to be several pieces of paper. What lies within `tray` is passed over.
 */
export async function findSheets(
  outlines: Outlines,
  findWords: () => Promise<Point[]>,
  tray?: Polygon,
): Promise<FoundSheet[]> {
  const surfaces = findSurfaces(outlines, tray)
  const pieces = surfaces.regions.map((_, label) => makePiece(surfaces, [label]))
  const [largest, ...others] = pieces.filter(mayBePaper).sort((a, b) => b.area - a.area)
  const isMarked = ({ labels }: PaperPiece) =>
    surfaces.regions[labels[0]!]!.filter(surfaces.isMarked).length >= FEWEST_MARKS
  // Taken with the tray, a lone sheet may be too small a part of the photo to be read in it.
  const isApart = (piece: PaperPiece) =>
    tray !== undefined &&
    isSheetShaped(piece) &&
    piece.offPhoto < 0.1 &&
    piece.area < 0.3 * surfaces.labels.length
  const maySeveral = others.some((piece) => piece.area > 0.1 * largest!.area && isMarked(piece))
  if (!maySeveral && !pieces.some((piece) => isApart(piece) && isMarked(piece))) return []

  const words = (await findWords()).map(([x, y]): Point => [x / 2, y / 2])
  const papers = findPapers(surfaces, pieces, words)
  const whole = papers.filter(isSheetShaped).map(({ area }) => area)
  const usual = Math.max(...whole)
  // The corner of a neighbour's sheet, or a scrap, does not make a photo one of several sheets.
  const counts = ({ area, offPhoto }: PaperPiece) => area > (offPhoto > 0.1 ? 0.6 : 0.2) * usual
  const isList = (piece: PaperPiece) => words.filter((word) => depthIn(piece.hull, word) > 0).length >= LIST
  const isLone = papers.length === 1 && isApart(papers[0]!) && isList(papers[0]!)
  if (!whole.length || (papers.filter(counts).length < 2 && !isLone)) return []

  const sheets = inLaidOrder(papers.filter((piece) => counts(piece) || isList(piece)))
  const byNearest = Map.groupBy(words, (word) => {
    const depths = sheets.map(({ hull }) => depthIn(hull, word))
    return Math.max(...depths) > -SLIVER ? sheets[depths.indexOf(Math.max(...depths))] : undefined
  })
  // Paper is smooth, so what lies among edges is the table's grain.
  const isOnPaper = (word: Point) => (surfaces.labels[cellAt(surfaces, word) ?? -1] ?? -1) >= 0
  const isLeftOver = (byNearest.get(undefined) ?? []).filter(isOnPaper).length >= LIST
  return sheets.map((sheet, index) => {
    const strays = (byNearest.get(sheet) ?? []).filter((word) => depthIn(sheet.hull, word) < 0)
    const room = strays.flatMap(([x, y]) =>
      [-1, 1].flatMap((way): Point[] => [
        [x + way * SLIVER, y],
        [x, y + way * SLIVER],
      ]),
    )
    const warnings = [
      !isSheetShaped(sheet) && sheet.area > 1.3 * usual && notices.overlap,
      sheet.offPhoto > 0.15 && notices.offPhoto,
      isLeftOver && index === 0 && notices.leftOver,
    ].filter((warning) => warning !== false)
    return { outline: convexHull([...sheet.hull, ...room]).map(([x, y]): Point => [2 * x, 2 * y]), warnings }
  })
}
