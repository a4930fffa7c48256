import { foldWord } from '../../../shared/games/boggle/word.ts'
import type { Reading } from '../../../shared/reading.ts'
import { likeness, parseEmbedding, type Glyph } from './embedding.ts'

/** Two glyphs this alike are taken for the same character of one hand. */
const alike = 0.76

/** A glyph that the game master has named. */
interface Lesson {
  glyph: Glyph
  meant: string
}

/** In the symbols that readings use, however it was typed. */
export const spell = (text: string): string =>
  /\d/.test(text)
    ? foldWord(text)
        .replace(/ /g, '')
        .replace(/[x*·]/g, '×')
        .replace(/[/:]/g, '÷')
        .replaceAll('[', '(')
        .replaceAll(']', ')')
        .replaceAll(';', ',')
    : foldWord(text)

const textOf = (glyphs: Glyph[]): string => glyphs.map(({ symbol }) => symbol).join('')

/** Only a correction that keeps most characters in place says which glyph was which. */
function lessonsOf(glyphs: Glyph[], meant: string): Lesson[] {
  if (glyphs.length !== meant.length) return []
  const lessons = glyphs.map((glyph, i) => ({ glyph, meant: meant[i]! }))
  const changed = lessons.filter(({ glyph, meant }) => glyph.symbol !== meant)
  return changed.length <= glyphs.length / 2 ? lessons : []
}

/** What the most similar named glyph was, which may well be what it was read as. */
function relabel(glyph: Glyph, lessons: Lesson[]): string {
  const [nearest] = lessons
    .filter((lesson) => lesson.glyph.symbol === glyph.symbol && likeness(lesson.glyph, glyph) >= alike)
    .sort((a, b) => likeness(b.glyph, glyph) - likeness(a.glyph, glyph))
  return nearest?.meant ?? glyph.symbol
}

function betterGuess(reading: Reading, corrected: Glyph[], meant: string): string | undefined {
  const glyphs = parseEmbedding(reading.look)
  if (glyphs.length === 0) return undefined
  const twin =
    textOf(glyphs) === textOf(corrected) &&
    glyphs.every((glyph, i) => likeness(glyph, corrected[i]!) >= alike)
  if (twin) return meant

  const lessons = lessonsOf(corrected, meant)
  const taught = glyphs.map((glyph) => relabel(glyph, lessons))
  return reading.alternatives.find(
    (text) =>
      text !== textOf(glyphs) &&
      text.length === glyphs.length &&
      [...text].every((symbol, i) => symbol === glyphs[i]!.symbol || symbol === taught[i]),
  )
}

/**
 * The game master says that `corrected` is really `text`. Where the same player's unsure entries have
 * a glyph that looks like the misread one, the alternative that reads it the new way becomes the first
 * guess. They stay unsure.
 */
export function carryCorrection<R extends Reading>(corrected: Reading, text: string, others: R[]): R[] {
  const [glyphs, meant] = [parseEmbedding(corrected.look), spell(text)]
  if (meant === '' || meant === textOf(glyphs)) return others
  return others.map((other) => {
    const guess = other.sure ? undefined : betterGuess(other, glyphs, meant)
    if (guess === undefined || guess === other.text) return other
    const alternatives = [other.text, ...other.alternatives.filter((alternative) => alternative !== guess)]
    return { ...other, text: guess, alternatives }
  })
}
