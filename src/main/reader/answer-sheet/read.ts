import { InputError } from '../../../shared/input-error.ts'
import { message } from '../../../shared/messages/message.ts'
import type { PlacedReading } from '../../../shared/reading.ts'
import { toCanvas, toImage, turn } from '../image/canvas.ts'
import type { ColourImage } from '../image/image.ts'
import type { SheetReading, SheetRequest } from '../reader.ts'
import { readSpot } from '../layout/read-spot.ts'
import { readNewInk } from '../same-paper/read.ts'
import { doubtHeading, middleOf, sortIntoBoxes, type Join } from './boxes.ts'
import { diceCode, isOneSheet, nameCode, type Code } from '../../answer-sheet/code.ts'
import { holds, layoutOf } from '../../answer-sheet/layout.ts'
import { findCodes, turnCode, turnsFor, type FoundCode } from './find-codes.ts'
import { fixHeading, paintOutCodes, paintOutPrint } from './paint-out.ts'
import { placeBy } from './placement.ts'

type Options = Omit<SheetRequest, 'image'>
type Codes = [FoundCode, ...FoundCode[]]
type Progress = (share: number) => void

/** Whom a code names: by the entrant, which outlasts a new name, or else by the name as it was printed. */
function playerIn(code: Code, { names, sheetCodes = {} }: Options): SheetReading['heading'] {
  const known = code.entrant && sheetCodes[code.entrant]
  if (known) return { name: known, sure: true }
  const [name, namesake] = code.isWorksheet
    ? []
    : names.filter((name) => nameCode(name).startsWith(code.name))
  return name === undefined ? undefined : { name, sure: namesake === undefined }
}

/** What stands on a worksheet's line for a name is no answer, even if it is nobody's name. */
function withoutName(entries: PlacedReading[], codes: Codes): PlacedReading[] {
  if (!codes[0].isWorksheet || !fixHeading(codes)) return entries
  const { toPage } = placeBy(codes)
  return entries.filter((entry) => !holds(layoutOf(codes[0]).name, toPage(middleOf(entry))))
}

async function readUpright(
  image: ColourImage,
  codes: Codes,
  options: Options,
  onProgress: Progress,
): Promise<Omit<SheetReading, 'quarterTurns'>> {
  const [code] = codes
  const { task, owner } = options
  if (!isOneSheet(codes)) throw new InputError(message('paper.answerSheetsOverlap'))
  if (code.isWorksheet && code.dice !== diceCode(task.kind === 'words' ? task : task.setup))
    throw new InputError(message('prepare.otherDice'))
  const printedFor = playerIn(code, options)
  paintOutCodes(image, codes)
  paintOutPrint(image, codes, printedFor !== undefined)
  const naming = code.isWorksheet && !printedFor ? {} : { names: [], owner: undefined }
  // A worksheet is printed for one round, so none of its ink is from an earlier one.
  const earlierPages = code.isWorksheet ? [] : options.earlierPages
  const sheet = await readNewInk(image, { ...options, ...naming, earlierPages, upright: true }, onProgress)
  const { warnings, ink, samePage } = sheet
  const entries = withoutName(sheet.entries, codes)

  const heading = printedFor ?? sheet.heading
  if (!heading && (!code.isWorksheet || code.entrant)) warnings.push(message('paper.printedForStranger'))
  else if (owner && printedFor?.sure && printedFor.name !== owner)
    warnings.push(message('paper.printedForAnother', { name: printedFor.name, owner }))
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
