import { sum } from '../../../shared/numbers.ts'
import { indent, offset, type Patch } from '../detect/patch.ts'
import { findRows } from '../detect/rows.ts'
import type { Task } from '../reader.ts'
import { readsAsAnswer } from './answers.ts'
import type { Found } from './patch-reader.ts'

/** The map's chance that a line is print. A very neat hand can get a high one too. */
const PRINT = { inSentence: 0.6, unlikely: 0.85, likely: 0.95, surely: 0.985 }
/** In bodies: no further apart than the words of a printed line. */
const WORD_SPACE = 1.5
/** The fewest words of a printed sentence. */
const SENTENCE = 4
/** Print of which this share scores is a list that was typed. */
export const TYPED_LIST = 0.4

/** A line is all print or all handwriting, so its words share their evidence. */
function chancesOfPrint(found: Found[], task: Task, body: number): Map<Patch, number> {
  const patches = found.map(({ patch }) => patch)
  const answersIn = (line: Patch[]) =>
    found.filter(({ patch, recognition }) => line.includes(patch) && readsAsAnswer(recognition, task))
  return new Map(
    findRows(patches, 0.5 * body, WORD_SPACE).flatMap((line) => {
      const chance =
        sum(line.map(({ printed, cells }) => printed * cells.length)) /
        sum(line.map(({ cells }) => cells.length))
      // One line of print among handwriting looks less like print, but few of its words are answers.
      const mayBeSentence = line.length >= SENTENCE && chance > PRINT.inSentence
      if (mayBeSentence && answersIn(line).length < TYPED_LIST * line.length)
        return line.map((patch) => [patch, Math.max(chance, PRINT.surely)])
      // An answer may be written close after a printed number or label.
      return line.map((patch) => [patch, patch.printed < PRINT.unlikely ? patch.printed : chance])
    }),
  )
}

export const isHandwritten = (patch: Patch): boolean => patch.printed < PRINT.unlikely

/** Parts print from a handwritten list. What might be an answer in a neat hand stays, for a person to look at. */
export function setPrintAside(
  found: Found[],
  task: Task,
  body: number,
): { written: Found[]; print: Found[] } {
  const chances = chancesOfPrint(found, task, body)
  // Among sums, a sentence needs less of the look of print to be taken for it.
  for (const { patch, recognition } of task.kind === 'sums' ? found : [])
    if (patch.printed > PRINT.inSentence && /\p{L}{4}/u.test(recognition.free.text)) chances.set(patch, 1)
  const likely = found.filter(({ patch }) => chances.get(patch)! > PRINT.likely)
  const answers = likely.filter(({ recognition }) => readsAsAnswer(recognition, task))
  const isTyped = likely.length > 2 && answers.length >= TYPED_LIST * likely.length
  if (isTyped || !found.some(({ patch }) => isHandwritten(patch))) return { written: found, print: [] }

  const lines = findRows(
    likely.map(({ patch }) => patch),
    0.5 * body,
    WORD_SPACE,
  )
  const isInSentence = ({ patch }: Found) => lines.some((line) => line.length > 2 && line.includes(patch))
  const handwriting = found.filter((one) => !likely.includes(one)).map(({ patch }) => patch)
  /** Whether a column of handwriting goes on above (-1) or below (1) it. */
  const hasNeighbour = ({ patch }: Found, way: number) =>
    handwriting.some((other) => {
      const drop = way * offset(patch, other).drop
      return Math.abs(indent(patch, other)) < 2 * body && drop > body
    })
  const natureOf = (one: Found) => {
    if (!likely.includes(one)) return 'written'
    const isSure = chances.get(one.patch)! > PRINT.surely
    if (isInSentence(one)) return isSure || !answers.includes(one) ? 'print' : 'doubtful'
    if (hasNeighbour(one, -1)) return 'written'
    return isSure && !answers.includes(one) && !hasNeighbour(one, 1) ? 'print' : 'doubtful'
  }
  return {
    written: found.flatMap(
      (one) => ({ written: [one], doubtful: [{ ...one, doubted: true }], print: [] })[natureOf(one)],
    ),
    print: found.filter((one) => natureOf(one) === 'print'),
  }
}
