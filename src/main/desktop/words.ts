import { app } from 'electron'
import { localeAmong } from '../../shared/messages/catalogues.ts'
import type { Code, Saying } from '../../shared/messages/message.ts'
import { wordsIn, type Words } from '../../shared/messages/words.ts'

/** The words of the menus and of the system's dialogs: the system's, until the window has said its own. */
let words = wordsIn(localeAmong(app.getPreferredSystemLanguages()))

export const useWords = (chosen: Words): void => void (words = chosen)

export const t = <C extends Code>(...saying: Saying<C>): string => words.t<C>(...saying)
export const say: Words['say'] = (message) => words.say(message)
