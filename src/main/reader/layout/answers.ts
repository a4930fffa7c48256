import { findPath } from '../../../shared/games/boggle/path.ts'
import { foldWord } from '../../../shared/games/boggle/word.ts'
import { openDictionary } from '../../dictionary/dictionary.ts'
import { noList } from '../detect/cores.ts'
import { widthOf, type Patch } from '../detect/patch.ts'
import type { Task } from '../reader.ts'
import type { PatchReader } from './patch-reader.ts'
import type { Recognition } from './tools.ts'

export function isAnswer(text: string, task: Task): boolean {
  if (task.kind !== 'words') return false
  const word = foldWord(text)
  const isWord = task.extraWords.includes(word) || openDictionary(task.dictionaryFile).has(word)
  return isWord && findPath(task.board, word) !== undefined
}

/** Whether ink is plainly a word on the board or a calculation, and not merely nearest to one. */
export function readsAsAnswer({ reading, free }: Recognition, task: Task): boolean {
  if (task.kind === 'sums') return /\d ?[-+x*·/÷:] ?[\d(]/.test(free.text)
  return [free.text, reading.sure ? reading.text : ''].some((text) => text.length > 2 && isAnswer(text, task))
}

/** More words than this are read only if a sample of them shows answers. */
const LONG_LIST = 120
const SAMPLE = { size: 20, answers: 2 }

/** Turns away a page of a book or a shelf of them, before any time goes into it. */
export async function checkIsList(patches: Patch[], task: Task, read: PatchReader): Promise<void> {
  const words = patches.filter((patch) => widthOf(patch) > 1.5 * patch.body)
  if (words.length <= LONG_LIST) return
  // Evenly over the photo, and then the handwriting, which may be a few answers on a full worksheet.
  const spread = words.filter((_, at) => at % Math.ceil(words.length / SAMPLE.size) === 0)
  const leastPrinted = words
    .toSorted((a, b) => a.printed - a.writing - (b.printed - b.writing))
    .slice(0, SAMPLE.size / 2)
  let answers = 0
  for (const patch of new Set([...leastPrinted, ...spread])) {
    if (readsAsAnswer(await read(patch), task) && ++answers >= SAMPLE.answers) return
  }
  throw noList('it has a great deal of writing, and no answers for these dice')
}
