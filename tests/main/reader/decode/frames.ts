import { builtInFile } from '../../../../src/main/dictionary/built-in.ts'
import { alphabet } from '../../../../src/main/reader/recognise/alphabet.ts'
import { shapeSize } from '../../../../src/main/reader/recognise/frames.ts'
import { parseBoard } from '../../../../src/shared/games/boggle/board.ts'
import { parseGrid } from '../../../../src/shared/games/foggle/dice/grid.ts'
import { resolveRules } from '../../../../src/shared/rules.ts'
import { seededRandom } from '../../../support/sheets-pen.ts'

export const wordTask = (board = 'tesa/rnil/dosp/emat', extraWords = []) => ({
  kind: 'words',
  board: parseBoard(board).board,
  dictionaryFile: builtInFile('en-us'),
  extraWords,
})

export const sumTask = (key = 28) => ({
  kind: 'sums',
  setup: { game: 'key-number', grid: parseGrid('8534/3125/6498/2607'), key },
  rules: resolveRules('key-number'),
  seats: [],
})

/**
 * Frames with chosen doubts, to pin down the decoder's rules. A string is clear characters, and an object
 * is one character's chances. Characters with the same likeliest class and `hand` have the same shape.
 */
export function framesOf(...parts) {
  const glyphs = parts.flatMap((part) =>
    typeof part === 'string' ? [...part].map((c) => ({ [c]: 1 })) : part,
  )
  const count = 2 * glyphs.length
  const chances = new Float32Array(count * alphabet.length)
  const shapes = new Float32Array(count * shapeSize)
  glyphs.forEach(({ hand = 0, ...classes }, i) => {
    for (const [name, chance] of Object.entries(classes)) {
      chances[2 * i * alphabet.length + alphabet.indexOf(name)] = chance
    }
    chances[(2 * i + 1) * alphabet.length] = 1
    const [[likeliest]] = Object.entries(classes).sort((a, b) => b[1] - a[1])
    const random = seededRandom(likeliest.charCodeAt(0) + 1000 * hand)
    for (let k = 0; k < shapeSize; k++) shapes[2 * i * shapeSize + k] = random() - 0.5
  })
  return { count, chances, shapes }
}
