import { blockedFace } from '../../../shared/games/boggle/dice.ts'
import type { EditionName } from '../../../shared/games/names.ts'
import type { LanguageName } from '../../../shared/languages/names.ts'
import { faceOfLetter, languages, possibleFaces } from '../../../shared/languages/registry.ts'

/** Faces that no letter from A to Z gives, by the key that gives them on any keyboard. */
export function specialFaces(language: LanguageName, edition: EditionName): Map<string, string> {
  const faces = possibleFaces(language, edition).filter(
    (face) => !/^[a-z]$/.test(face) && face !== languages[language].qFace,
  )
  const numbered = faces
    .filter((face) => face !== blockedFace)
    .map((face, index): [string, string] => [String(index + 1), face])
  return new Map(faces.includes(blockedFace) ? [...numbered, ['#', blockedFace]] : numbered)
}

export const faceOfKey = (key: string, language: LanguageName, edition: EditionName): string | undefined =>
  Object.hasOwn(languages[language].letters, key)
    ? faceOfLetter(key, language)
    : specialFaces(language, edition).get(key)
