import type { FileGrid } from '../../../shared/file-grid.ts'

/** One entry of a word list as it is written, before the rules are applied to it. */
export interface Item {
  text: string
  definition?: string
  /** Why the file's own layout says that this is not a word. */
  skip?: string
}

export type ImportKind = 'list' | 'csv' | 'lexicon' | 'hunspell'

export interface Source {
  kind: ImportKind
  items: Iterable<Item>
  /** A Hunspell dictionary has no rows to choose from. */
  grid?: FileGrid
  /** The language writes its nouns with a capital. */
  capitalisesNouns?: boolean
}

/** Reasons to skip what was never meant as a word. */
export const notEntries = { heading: 'Title, heading or comment', part: 'Only part of a word' }

export const heading = (text: string): Item => ({ text, skip: notEntries.heading })
