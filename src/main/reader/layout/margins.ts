import { cropPatch } from '../detect/crop.ts'
import { turnHalf } from '../detect/grey.ts'
import { cutPatch, findGaps, widthOf, type Patch } from '../detect/patch.ts'
import type { Survey } from '../detect/survey.ts'
import type { Task } from '../reader.ts'
import { legibility, readsAsAnswer } from './answers.ts'
import type { Found } from './patch-reader.ts'
import { TYPED_LIST } from './print.ts'
import type { CropReader } from './tools.ts'

/** In bodies. */
const WORD_SPACE = 0.6
const LONG_LINE = 9
const MOST_WORDS = 12

/** A line that runs up or down the page is print, unless it holds answers: a player may have run out of room. */
export async function readSideways(
  lines: Patch[],
  { survey, task, readCrop }: { survey: Survey; task: Task; readCrop: CropReader },
): Promise<{ written: Found[]; print: Found[] }> {
  async function readEitherWay(patch: Patch): Promise<Found> {
    const crop = cropPatch(survey, patch)
    const [down, up] = [await readCrop(crop), await readCrop(turnHalf(crop))]
    return { patch, recognition: legibility(down) > legibility(up) ? down : up, doubted: true }
  }
  const [written, print]: [Found[], Found[]] = [[], []]
  for (const line of lines) {
    const spaces = findGaps(line).flatMap(({ at, width }) => (width > WORD_SPACE * line.body ? at : []))
    const words: Found[] = []
    for (const word of cutPatch(line, task.kind === 'words' && spaces.length < MOST_WORDS ? spaces : []))
      words.push(await readEitherWay(word))
    const answers = words.filter(({ recognition }) => readsAsAnswer(recognition, task))
    if (answers.length >= TYPED_LIST * words.length) written.push(...words)
    else if (widthOf(line) > LONG_LINE * line.body) print.push({ ...words[0]!, patch: line })
    else written.push(...words.filter(({ recognition }) => recognition.free.text.length > 2))
  }
  return { written, print }
}
