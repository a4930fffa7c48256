import { globSync } from 'node:fs'
import PDFDocument from 'pdfkit'
import { expect, test } from 'vitest'
import { languages } from '../../../src/shared/languages/registry.ts'
import { catalogues } from '../../../src/shared/messages/catalogues.ts'

const ofWords = Object.values(languages)
  .map(({ letters, markedLetters }) => Object.keys(letters).join('') + markedLetters)
  .join('')
const ofSentences = JSON.stringify(catalogues).match(/[\p{L}\p{Pi}\p{Pf}„‚¿¡]/gu)
const needed = new Set([...ofWords, ...ofWords.toUpperCase(), ...ofSentences])

// A page's font comes in parts, of which the browser fetches those that it needs.
test.each([
  'resources/fonts/*-Regular.ttf',
  'resources/fonts/*-Bold.ttf',
  'node_modules/@fontsource-variable/nunito/files/nunito-latin*-wght-normal.woff2',
  'node_modules/@fontsource/patrick-hand/files/patrick-hand-latin*-400-normal.woff2',
])('%s draws every letter and quotation mark of every language', (pattern) => {
  const parts = globSync(pattern).map((file) => new PDFDocument().font(file)._font.font)
  const isDrawn = (letter) => parts.some((part) => part.hasGlyphForCodePoint(letter.codePointAt(0)))
  expect([...needed].filter((letter) => !isDrawn(letter))).toEqual([])
})
