import fc from 'fast-check'
import { expect, test } from 'vitest'
import { languageNames } from '../../../src/shared/languages/names.ts'
import { languages, possibleFaces } from '../../../src/shared/languages/registry.ts'
import { isDiceWord, spellOnDice } from '../../../src/shared/languages/spelling.ts'

test.each([
  ['en', 'Café SCHÖN año', 'cafe schon ano'],
  ['de', 'SCHÖN Bär Straße STRAẞE Tür Café año', 'schoen baer strasse strasse tuer cafe ano'],
  ['fr', 'Œuf garçon Noël aiguë', 'oeuf garcon noel aigue'],
  ['es', 'AÑO pingüino árbol', 'año pinguino arbol'],
] as const)('%s spells %s as %s', (language, text, spelt) => {
  expect(spellOnDice(text, language)).toBe(spelt)
})

test.each(languageNames)('in %s neither case, Unicode form nor a second spelling changes a word', (name) => {
  const letters = [...'aenoqsuz', ...languageNames.flatMap((each) => [...languages[each].markedLetters])]
  fc.assert(
    fc.property(fc.string({ unit: fc.constantFrom(...letters), minLength: 1 }), (word) => {
      const spelt = spellOnDice(word, name)
      expect(isDiceWord(spelt) && [...spelt].every((letter) => letter in languages[name].letters)).toBe(true)
      for (const same of [word.toUpperCase(), word.normalize('NFD'), spelt])
        expect(spellOnDice(same, name)).toBe(spelt)
    }),
    { seed: 1 },
  )
})

test.each(languageNames)('the dice of %s fill their boards with six possible faces each', (name) => {
  for (const [edition, count] of [
    ['boggle', 16],
    ['big', 25],
    ['super-big', 36],
  ] as const) {
    const faces = possibleFaces(name, edition)
    expect(faces.includes('q')).toBe(name === 'fr' || name === 'es')
    expect(faces.includes('ñ')).toBe(name === 'es')
    const dice = languages[name].dice[edition]
    if (dice)
      expect(dice.map((die) => die.filter((face) => faces.includes(face)).length)).toEqual(
        Array(count).fill(6),
      )
  }
})
