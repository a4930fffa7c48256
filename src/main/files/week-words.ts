import { InputError } from '../../shared/input-error.ts'
import { limits } from '../../shared/limits.ts'
import { message } from '../../shared/messages/message.ts'
import { textSource } from '../dictionary/formats/text.ts'
import { tidyText } from './text.ts'

/** The week's words as they are written, from a list in any layout that a dictionary may have. */
export function parseWeekWords(text: string, fileName = ''): string[] {
  const words = new Set<string>()
  for (const { text: word, skip } of textSource(fileName, tidyText(text), {}, () => {}).items) {
    if (skip) continue
    if (word.length > limits.targetWordLength)
      throw new InputError(message('prepare.wordTooLong', { start: word.slice(0, 20) }))
    if (words.add(word.trim().normalize('NFC')).size > limits.targetWords)
      throw new InputError(message('prepare.tooManyWords', { most: limits.targetWords }))
  }
  if (words.size === 0) throw new InputError(message('prepare.noWords'))
  return [...words]
}
