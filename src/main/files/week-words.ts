import { InputError } from '../../shared/input-error.ts'
import { limits } from '../../shared/limits.ts'
import { message } from '../../shared/messages/message.ts'
import { textSource } from '../dictionary/formats/text.ts'
import { parseList } from './lists.ts'
import { linesOf, tidyText } from './text.ts'

/** A list that was pasted from a page may have its label, or its numbering, all on one line. */
const unfolded = (text: string): string =>
  text.replace(/^([^\n:,]+:) *(?=[^\n]+$)/, '$1\n').replace(/(?<=\p{L},?) +(?=\d+[.)] *\p{L})/gu, '\n')

const setsMeaningApart = (line: string): boolean => /\p{L}(?:\t|:| \p{Pd} | = | ?[([])/u.test(line)

/** In a short list of easy words, a row such as "to too two" looks like a word with its meaning. */
function* itemsIn(text: string, fileName: string): Generator<string> {
  const { kind, items } = textSource(fileName, text, {}, () => {})
  const lines = [...linesOf(text)]
  if (kind === 'lexicon' && lines.filter(setsMeaningApart).length <= lines.length / 2)
    return yield* parseList(text, 'boggle', '')
  for (const item of items) if (!item.skip) yield item.text
}

/** The week's words as they are written, from a list in any layout that a dictionary may have. */
export function parseWeekWords(text: string, fileName = ''): string[] {
  const words = new Set<string>()
  for (const word of itemsIn(unfolded(tidyText(text).trimEnd()), fileName)) {
    if (word.length > limits.targetWordLength)
      throw new InputError(message('prepare.wordTooLong', { start: word.slice(0, 20) }))
    if (words.add(word.trim().normalize('NFC')).size > limits.targetWords)
      throw new InputError(message('prepare.tooManyWords', { most: limits.targetWords }))
  }
  if (words.size === 0) throw new InputError(message('prepare.noWords'))
  return [...words]
}
