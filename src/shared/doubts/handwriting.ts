import { foldWord } from '../games/boggle/word.ts'
import { likeness, parseEmbedding, type Glyph } from '../glyphs.ts'
import type { Reading } from '../reading.ts'

/** How much likelier a glyph is to be what its look-alike turned out to be. */
const taughtOdds = 4

/** A glyph that a person has named. Embeddings of different models cannot be compared. */
export interface Lesson {
  glyph: Glyph
  meant: string
  model: string | undefined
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
    : text.trim().toLowerCase().normalize()

/** A reading never changes, and is weighed again at each correction. */
const parsed = new WeakMap<Reading, Glyph[]>()

function glyphsOf(reading: Reading): Glyph[] {
  if (!parsed.has(reading)) parsed.set(reading, parseEmbedding(reading.look))
  return parsed.get(reading)!
}

const embedderOf = ({ model }: Reading): string | undefined => model?.split('+')[0]

/** Only an answer that keeps most characters in place says which glyph was which. */
export function lessonsOf(reading: Reading, answer: string): Lesson[] {
  const [glyphs, meant] = [glyphsOf(reading), spell(answer)]
  if (glyphs.length !== meant.length) return []
  const lessons = glyphs.map((glyph, i) => ({ glyph, meant: meant[i]!, model: embedderOf(reading) }))
  return lessons.filter(isCorrection).length <= glyphs.length / 2 ? lessons : []
}

const isCorrection = ({ glyph, meant }: Lesson): boolean => glyph.symbol !== meant

/** Favours the candidates that read a glyph as its writer's most similar one was corrected. */
export function oddsFromHand(reading: Reading, lessons: readonly Lesson[]): (text: string) => number {
  const taught = glyphsOf(reading).map((glyph) => {
    const [nearest] = lessons
      .filter((lesson) => lesson.model === embedderOf(reading) && lesson.glyph.symbol === glyph.symbol)
      .map((lesson) => ({ lesson, near: likeness(lesson.glyph, glyph) }))
      .sort((a, b) => b.near - a.near || a.lesson.meant.localeCompare(b.lesson.meant))
    return nearest && nearest.near >= glyph.alike && isCorrection(nearest.lesson)
      ? nearest.lesson.meant
      : undefined
  })
  return (text) =>
    text.length === taught.length ? taughtOdds ** taught.filter((one, i) => one === text[i]).length : 1
}
