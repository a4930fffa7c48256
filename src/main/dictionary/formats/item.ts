import type { FileGrid } from '../../../shared/file-grid.ts'
import type { LanguageName } from '../../../shared/languages/names.ts'
import type { PlainCode } from '../../../shared/messages/message.ts'

/** One entry of a word list as it is written, before the rules are applied to it. */
export interface Item {
  text: string
  definition?: string
  /** Why the file's own layout says that this is not a word. */
  skip?: PlainCode
  /** The word that it is made from, where the file says. */
  stem?: string
}

export type ImportKind = 'list' | 'csv' | 'lexicon' | 'hunspell'

export interface Source {
  kind: ImportKind
  items: Iterable<Item>
  /** A Hunspell dictionary has no rows to choose from. */
  grid?: FileGrid
  /** Where the file names it. */
  language?: LanguageName
  /** The language writes its nouns with a capital. */
  capitalisesNouns?: boolean
}

/** Reasons to skip what was never meant as a word. */
export const notEntries = { heading: 'dictionary.skippedHeading', part: 'dictionary.skippedPart' } as const

export const heading = (text: string): Item => ({ text, skip: notEntries.heading })
