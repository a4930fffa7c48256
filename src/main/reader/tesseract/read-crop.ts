import { findPath } from '../../../shared/games/boggle/path.ts'
import { isLegalSolution } from '../../../shared/games/foggle/judge/round.ts'
import { spellOnDice } from '../../../shared/languages/spelling.ts'
import type { Reading } from '../../../shared/reading.ts'
import { openDictionary } from '../../dictionary/dictionary.ts'
import type { GreyImage } from '../image/image.ts'
import type { Task } from '../reader.ts'
import { readLine } from './engine.ts'
import { viewOf } from './view.ts'

/** Tesseract is often certain and wrong on handwriting, but seldom wrong in the same way at two sizes. */
const heights = [32, 48]
const leastCertainty = 0.95

/** Sheds a list number, a bullet and closing punctuation. */
function tidy(text: string, task: Task): string {
  if (task.kind === 'sums') return text.replace(/^\d+[.)]\s+(?=[\d([])/, '').replace(/\s+/g, '')
  return spellOnDice(text, task.language).replace(/^(\d+[.)]\s*|\d+\s+|[-•*]\s*)|[.,;]$/g, '')
}

/** A misreading is seldom a legal answer. This only ever withholds trust: it never chooses the text. */
function isLegal(text: string, task: Task): boolean {
  if (task.kind === 'sums') return isLegalSolution(text, task.setup, task.rules, task.seats)
  const isWord = task.extraWords.includes(text) || openDictionary(task.dictionaryFile).has(text)
  return isWord && findPath(task.board, text) !== undefined
}

const hasInk = ({ data }: GreyImage): boolean => data.some((grey) => Math.abs(grey - data[0]!) > 16)

export async function readCropWithTesseract(crop: GreyImage, task: Task): Promise<Reading> {
  // Tesseract finds letters even in blank paper.
  if (!hasInk(crop)) return { text: '', alternatives: [], confidence: 0, sure: false }
  const lines = []
  for (const height of heights) lines.push(await readLine(viewOf(crop, height)))
  lines.sort((a, b) => b.certainty - a.certainty)

  const texts = lines.map((line) => tidy(line.text, task))
  const [text = '', ...alternatives] = new Set(texts.filter(Boolean))
  const agreement = texts.filter((other) => other === text).length / texts.length
  const certainty = Math.min(...lines.map((line) => line.certainty))
  const sure = agreement === 1 && certainty >= leastCertainty && isLegal(text, task)
  return { text, alternatives, confidence: sure ? certainty : (certainty * agreement) / 2, sure }
}
