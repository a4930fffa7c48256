import { parseBoard } from '../../../shared/games/boggle/board.ts'
import { solveBoard } from '../../../shared/games/boggle/solve.ts'
import type { EditionName } from '../../../shared/games/names.ts'
import { InputError } from '../../../shared/input-error.ts'
import { resolveRules } from '../../../shared/rules.ts'
import { message } from '../../../shared/messages/message.ts'
import { english } from '../../../shared/messages/words.ts'
import { chooseDictionary, type DictionaryOptions } from '../choose-dictionary.ts'
import { makeTable, print, printJson } from '../output.ts'

interface Options extends DictionaryOptions {
  board: string
  edition?: EditionName
  minLength?: number
  json?: boolean
}

const foggleOptions = ['key', 'start', 'side', 'preset', 'rules']

export async function solveWords(options: Options): Promise<void> {
  const misplaced = foggleOptions.find((name) => name in options)
  if (misplaced) throw new InputError(message('cli.optionForFoggle', { option: misplaced }))
  const { dictionary, language } = await chooseDictionary(options)
  const { board, edition } = parseBoard(options.board, options.edition, language)
  const { minLength } = resolveRules('boggle', { minLength: options.minLength }, edition)
  if (minLength < 2) throw new InputError(message('cli.minLengthTooSmall'))

  const words = solveBoard(board, dictionary, { minLength, edition }).sort(
    (a, b) => b.word.length - a.word.length,
  )
  const points = words.reduce((sum, word) => sum + word.points, 0)
  if (options.json) return printJson({ words, points })

  // The totals and the JSON are the whole truth, but a table is read by people and suggests nothing offensive.
  const shown = words.filter(({ word }) => !dictionary.isOffensive(word))
  const hidden = words.length - shown.length
  const totals = message('cli.solved', {
    count: words.length,
    points: message('common.points', { count: points }),
  })
  print([
    ...makeTable(
      shown.map((found) => [(found.proper ?? found.word).toUpperCase(), found.points, found.path.join(' ')]),
    ),
    english.say(hidden ? message('cli.solvedWithHidden', { totals, hidden }) : totals),
  ])
}
