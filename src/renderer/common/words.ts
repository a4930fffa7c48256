import { localeAmong } from '../../shared/messages/catalogues.ts'
import { pseudoLocale } from '../../shared/messages/pseudo.ts'
import { wordsIn } from '../../shared/messages/words.ts'

export const localeKey = 'locale'

/** The language that the game master picked in place of the system's. */
export function chosenLocale(): string | null {
  try {
    return localStorage.getItem(localeKey)
  } catch {
    // A phone may block storage.
    return null
  }
}

const chosen = chosenLocale()

/** The page's words. They are fixed while it is loaded, so a label may be worded once, at the top of its file. */
export const words = wordsIn(
  chosen === pseudoLocale ? chosen : localeAmong(chosen ? [chosen] : (globalThis.navigator?.languages ?? [])),
)

export const { t, say } = words
