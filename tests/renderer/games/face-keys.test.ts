import { expect, test } from 'vitest'
import { faceOfKey } from '../../../src/renderer/games/boggle/face-keys.ts'
import { editionNames } from '../../../src/shared/games/names.ts'
import { languageNames } from '../../../src/shared/languages/names.ts'
import { possibleFaces } from '../../../src/shared/languages/registry.ts'

test.for(languageNames)('an English keyboard types every face of a board in %s, and no other', (language) => {
  for (const edition of editionNames) {
    const faces = [...'abcdefghijklmnopqrstuvwxyz123456789#'].flatMap(
      (key) => faceOfKey(key, language, edition) ?? [],
    )
    expect(faces.sort()).toEqual(possibleFaces(language, edition).sort())
  }
})

test('Q and Ñ follow the language', () => {
  expect(languageNames.map((language) => faceOfKey('q', language, 'boggle'))).toEqual(['qu', 'qu', 'q', 'q'])
  expect([faceOfKey('ñ', 'es', 'boggle'), faceOfKey('ñ', 'en', 'boggle')]).toEqual(['ñ', undefined])
})
