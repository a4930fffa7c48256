import { parseBoard } from '../../../shared/games/boggle/board.ts'
import { solveBoard } from '../../../shared/games/boggle/solve.ts'
import type { EditionName } from '../../../shared/games/names.ts'
import { InputError } from '../../../shared/input-error.ts'
import { resolveRules } from '../../../shared/rules.ts'
import { counted } from '../../../shared/wording.ts'
import { chooseDictionary } from '../choose-dictionary.ts'
import { makeTable, print, printJson } from '../output.ts'

interface Options {
  board: string
  dictionary: string
  edition?: EditionName
  minLength?: number
  json?: boolean
}

const foggleOptions = ['key', 'start', 'side', 'preset', 'rules']

export async function solveWords(options: Options): Promise<void> {
  const misplaced = foggleOptions.find((name) => name in options)
  if (misplaced) throw new InputError(`--${misplaced} is for Foggle: name the game with --game`)
  const { board, edition } = parseBoard(options.board, options.edition)
  const { minLength } = resolveRules('boggle', { minLength: options.minLength }, edition)
  if (minLength < 2) throw new InputError('--min-length must be 2 or more')
  const { dictionary } = await chooseDictionary(options.dictionary)

  const words = solveBoard(board, dictionary, { minLength, edition }).sort(
    (a, b) => b.word.length - a.word.length,
  )
  const points = words.reduce((sum, word) => sum + word.points, 0)
  if (options.json) return printJson({ words, points })

  // The totals and the JSON are the whole truth, but a table is read by people and suggests nothing offensive.
  const shown = words.filter(({ word }) => !dictionary.isOffensive(word))
  const hidden = words.length - shown.length
  print([
    ...makeTable(shown.map((found) => [found.word.toUpperCase(), found.points, found.path.join(' ')])),
    `${counted(words.length, 'word')}, ${counted(points, 'point')}${hidden ? ` (${hidden} that may offend not shown)` : ''}`,
  ])
}
