import { pseudoLocale } from '../../shared/messages/pseudo.ts'
import { english, wordsIn } from '../../shared/messages/words.ts'

function storedLocale(): string | null {
  try {
    return localStorage.getItem('locale')
  } catch {
    // A phone may block storage.
    return null
  }
}

/** The page's words. They are fixed while it is loaded, so a label may be worded once, at the top of its file. */
export const words = storedLocale() === pseudoLocale ? wordsIn(pseudoLocale) : english

export const { t, say } = words
