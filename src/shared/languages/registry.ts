import type { EditionName } from '../games/names.ts'
import { de } from './de/language.ts'
import { en } from './en/language.ts'
import { es } from './es/language.ts'
import { fr } from './fr/language.ts'
import type { Language } from './language.ts'
import { languageNames, type LanguageName } from './names.ts'

export const languages: Record<LanguageName, Language> = { en, de, fr, es }

/** The language of a set-up, a round or a dictionary. One that names none is English. */
export const languageOf = ({ language = 'en' }: { language?: LanguageName }): Language => languages[language]

/** The language of a locale such as `de-CH`, if Boggle is played in it, and else English. */
export const languageFor = (locale: string): LanguageName =>
  languageNames.find((name) => name === locale.split('-')[0]) ?? 'en'

/** The face of a die that shows this one letter. */
export const faceOfLetter = (letter: string, language: LanguageName): string =>
  letter === 'q' ? languages[language].qFace : letter

/** Every face that a board may show, whichever printing its dice are from. Qu is Qu in every language. */
export function possibleFaces(language: LanguageName, edition: EditionName): string[] {
  const letters = Object.keys(languages[language].letters).map((letter) => faceOfLetter(letter, language))
  return [...new Set([...letters, 'qu', ...en.dice[edition]!.flat()])]
}
