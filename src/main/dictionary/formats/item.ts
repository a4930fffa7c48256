/** One entry of a word list as it is written, before the rules are applied to it. */
export interface Item {
  text: string
  definition?: string
  /** Why the file's own layout says that this is not a word. */
  skip?: string
}

export const importKinds = ['list', 'csv', 'lexicon', 'hunspell'] as const
export type ImportKind = (typeof importKinds)[number]

export interface Source {
  kind: ImportKind
  items: Iterable<Item>
}

export const heading = (text: string): Item => ({ text, skip: 'Title, heading or comment' })
