import type { englishCatalogue } from './en/index.ts'

type English = typeof englishCatalogue
type Singular<Key> = Key extends `${infer Base}_${'zero' | 'one' | 'other'}` ? Base : Key

/** The English of each code. A code with plural forms has them all. */
type Sentences = {
  [Area in keyof English]: {
    [Key in keyof English[Area] & string]: [`${Area}.${Singular<Key>}`, English[Area][Key], Key]
  }[keyof English[Area] & string]
}[keyof English]
type SentenceOf = { [Entry in Sentences as Entry[0]]: Entry }

export type Code = keyof SentenceOf

/** Users' own text, a number, or another message. */
export type Fact = string | number | Message

/** What is said to a person, as data. It becomes words only where it is shown. */
export interface Message {
  code: Code
  facts?: { [name: string]: Fact | readonly Fact[] }
}

type Placeholders<Sentence> = Sentence extends `${string}{{${infer Placeholder}}}${infer Rest}`
  ? Placeholder | Placeholders<Rest>
  : never
type PlaceholdersOf<C extends Code> =
  Placeholders<SentenceOf[C][1]> | (SentenceOf[C][2] extends `${string}_${string}` ? 'count, number' : never)

export type FactsOf<C extends Code> = {
  [
    P in PlaceholdersOf<C> & string as P extends `${infer Name},${string}` ? Name : P
  ]: P extends `${string}, ${'number' | 'change' | 'moment'}`
    ? number
    : P extends `${string}, ${'and' | 'or' | 'commas' | 'sentences'}`
      ? readonly Fact[]
      : Fact
}

/** A code, then its facts if it has any. */
export type Saying<C extends Code> = [PlaceholdersOf<C>] extends [never]
  ? [code: C]
  : [code: C, facts: FactsOf<C>]

/** The codes that take no facts, for tables of labels. */
export type PlainCode = { [C in Code]: [PlaceholdersOf<C>] extends [never] ? C : never }[Code]

export const message = <C extends Code>(...[code, facts]: Saying<C>): Message =>
  facts ? { code, facts: facts as Message['facts'] } : { code }

/** Text that is not ours to word: what a person typed, or a sentence that an earlier release stored. */
export const verbatim = (text: string): Message => message('common.verbatim', { text })

/** Whole sentences, one after another. */
export const sentences = (...parts: (Message | null | undefined | false)[]): Message =>
  message('common.sentences', { sentences: parts.filter((part) => !!part) })

/** A message about a file, a line or a player, whose name goes before it. */
export const about = (subject: Fact, said: Message): Message =>
  message('common.about', { subject, message: said })

/** Many names cut short, as the fact of a line that only sums up. */
export const someOf = (names: readonly Fact[], most = 4): readonly Fact[] =>
  names.length > most
    ? [...names.slice(0, most - 1), message('common.others', { count: names.length - most + 1 })]
    : names
