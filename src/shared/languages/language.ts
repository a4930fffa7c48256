import type { EditionName } from '../games/names.ts'
import type { PlainCode } from '../messages/message.ts'
import type { LanguageName } from './names.ts'

/** Each die's six faces, spelt as on a board. */
export type Dice = readonly (readonly string[])[]

export interface Language {
  name: LanguageName
  label: PlainCode
  /** How its words are spelt on the dice, in a line for the players. */
  spellingRule: PlainCode
  /** The letters of its dice, each with how often it comes in a thousand. An edition without `dice` is shaken by these. */
  letters: Readonly<Record<string, number>>
  /** The letters beyond A to Z that its own words are written with. */
  markedLetters: string
  /** The marked letters that do not simply lose their accent on the dice. */
  onDice: Readonly<Record<string, string>>
  /** What a die that shows Q stands for. */
  qFace: 'q' | 'qu'
  /** A capital is then no sign of a name. */
  capitalisesNouns: boolean
  /** Only the sets that have been checked against real ones. */
  dice: Partial<Record<EditionName, Dice>>
  /** The built-in dictionary that it starts with. */
  dictionary: string
}

/** The npm packages that a language's dictionaries are made from, each with the files that hold its terms. */
export type Sources = Readonly<Record<string, readonly string[]>>

export const parseDice = (text: string): Dice =>
  text.split(/\s+/).map((die) => Array.from(die.matchAll(/[A-ZÑ#][a-z]?/g), ([face]) => face.toLowerCase()))

/** From a text such as `a82 b15`. */
export const parseLetters = (text: string): Language['letters'] =>
  Object.fromEntries(text.split(/\s+/).map((item) => [item.charAt(0), Number(item.slice(1))]))
