import { findPath } from '../../../shared/games/boggle/path.ts'
import { InputError } from '../../../shared/input-error.ts'
import { spellOnDice } from '../../../shared/languages/spelling.ts'
import { message } from '../../../shared/messages/message.ts'
import { openDictionary } from '../../dictionary/dictionary.ts'
import { cropPatch } from '../detect/crop.ts'
import { turnHalf } from '../detect/grey.ts'
import type { Patch } from '../detect/patch.ts'
import { isWord, type Survey } from '../detect/survey.ts'
import type { GreyImage } from '../image/image.ts'
import type { Task } from '../reader.ts'
import { likelyEntries } from './seams.ts'
import type { CropReader, Recognition } from './tools.ts'

export function isAnswer(text: string, task: Task): boolean {
  if (task.kind !== 'words') return false
  const word = spellOnDice(text, task.language)
  const isListed = task.extraWords.includes(word) || openDictionary(task.dictionaryFile).has(word)
  return isListed && findPath(task.board, word) !== undefined
}

/** Whether ink is plainly a word on the board or a calculation, and not merely nearest to one. */
export function readsAsAnswer({ reading, free }: Recognition, task: Task): boolean {
  if (task.kind === 'sums') return /[\d)] ?[-+x*·/÷:] ?[\d(]/.test(free.text) && !/[a-wyz]{3}/.test(free.text)
  return [free.text, reading.sure ? reading.text : ''].some((text) => text.length > 2 && isAnswer(text, task))
}

/** Digits read well either way up, but seldom as something that the reader can be sure of. */
export const legibility = ({ score, free, reading }: Recognition): number =>
  (Math.max(-12, score) + free.score) / 2 + (reading.sure ? 3 : 0)

/** More words than this are read only if a sample of them shows answers. */
const LONG_LIST = 150
/** So is a photo of this many doubtful scraps, in all and for each word. */
const PATTERN = { scraps: 60, perWord: 20 }
const SAMPLE = { spread: 10, handwritten: 12, answers: 2 }

/** Turns away a page of a book, a shelf of them or a carpet, before any time goes into it. The photo may be any way up. */
export async function checkIsList(survey: Survey, task: Task, readCrop: CropReader): Promise<void> {
  const patches = survey.patches.filter((patch) => patch.writing > 0.5)
  const scraps = survey.patches.length - patches.length + survey.specks.length
  const isPattern = scraps > Math.max(PATTERN.scraps, PATTERN.perWord * patches.filter(isWord).length)
  if (patches.length <= LONG_LIST && !isPattern && !survey.isCluttered) return
  const words = likelyEntries({ ...survey, patches }, task.kind)
  // The handwriting may be a few answers on a full worksheet.
  const byHand = (patch: Patch) => patch.writing - patch.printed
  const handwritten = words.toSorted((a, b) => byHand(b) - byHand(a)).slice(0, SAMPLE.handwritten)
  const spread = words.filter((_, at) => at % Math.ceil(words.length / SAMPLE.spread) === 0)
  let answers = 0
  for (const patch of new Set([...handwritten, ...spread])) {
    const crop = cropPatch(survey, patch)
    const isOne = async (way: GreyImage) => readsAsAnswer(await readCrop(way), task)
    if (((await isOne(crop)) || (await isOne(turnHalf(crop)))) && ++answers >= SAMPLE.answers) return
  }
  throw new InputError(message('reader.noAnswers'))
}
