import { InputError } from '../../../shared/input-error.ts'
import { message } from '../../../shared/messages/message.ts'
import { toCanvas, toImage, turn } from '../image/canvas.ts'
import type { ColourImage } from '../image/image.ts'
import type { SheetReading, SheetRequest } from '../reader.ts'
import { readSpot } from '../layout/read-spot.ts'
import { readNewInk } from '../same-paper/read.ts'
import { doubtHeading, sortIntoBoxes, type Join } from './boxes.ts'
import { playerKey } from '../../answer-sheet/code.ts'
import { findCodes, turnCode, turnsFor, type FoundCode } from './find-codes.ts'
import { paintOutCodes, paintOutPrint } from './paint-out.ts'

type Options = Omit<SheetRequest, 'image'>
type Codes = [FoundCode, ...FoundCode[]]
type Progress = (share: number) => void

const isOneSheet = (codes: Codes): boolean =>
  codes.every(({ player }) => player === codes[0].player) &&
  new Set(codes.map(({ corner }) => corner)).size === codes.length

async function readUpright(
  image: ColourImage,
  codes: Codes,
  options: Options,
  onProgress: Progress,
): Promise<Omit<SheetReading, 'quarterTurns'>> {
  if (!isOneSheet(codes)) throw new InputError(message('paper.answerSheetsOverlap'))
  paintOutCodes(image, codes)
  paintOutPrint(image, codes)
  const { entries, warnings, ink, samePage } = await readNewInk(
    image,
    { ...options, names: [], owner: undefined, upright: true },
    onProgress,
  )

  const [name, namesake] = options.names.filter((name) => playerKey(name) === codes[0].player)
  const heading = name === undefined ? undefined : { name, sure: namesake === undefined }
  if (!heading) warnings.push(message('paper.printedForStranger'))
  else if (options.owner && name !== options.owner && !namesake)
    warnings.push(message('paper.printedForAnother', { name: heading.name, owner: options.owner }))
  if (codes.length < 4) warnings.push(message('paper.cornersHidden'))
  if (codes.length < 3) return { entries: doubtHeading(entries, codes), heading, warnings, ink, samePage }

  const join: Join = async (box) => (await readSpot(image, options, { kind: 'join', box }))[0]
  const { inside, outside } = await sortIntoBoxes(image, entries, codes, join)
  if (outside.length > 0) warnings.push(message('paper.outsideBoxes'))
  return { entries: [...inside, ...outside], heading, warnings, ink, samePage }
}

/** As `readSheet`, which it paints over `image` for. Gives nothing for a photo without our codes. */
export async function readAnswerSheet(image: ColourImage, options: Options, onProgress: Progress) {
  const found = await findCodes(image)
  if (!found[0]) return undefined
  const quarterTurns = turnsFor(found[0])
  const codes = found.map((code) => turnCode(code, image.width, image.height, quarterTurns)) as Codes
  const upright = quarterTurns ? toImage(turn(toCanvas(image), quarterTurns)) : image
  return { ...(await readUpright(upright, codes, options, onProgress)), quarterTurns }
}
