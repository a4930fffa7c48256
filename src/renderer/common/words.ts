import { pseudoLocale } from '../../shared/messages/pseudo.ts'
import { english, wordsIn } from '../../shared/messages/words.ts'

/** The page's words. They are fixed while it is loaded, so a label may be worded once, at the top of its file. */
export const words = localStorage.getItem('locale') === pseudoLocale ? wordsIn(pseudoLocale) : english

export const { t, say } = words
