import { makeGridText } from '../../../../shared/games/foggle/dice/grid.ts'
import { makeLevelGrid, seatsFor } from '../../../../shared/games/foggle/prepare/level-grid.ts'
import { foggleWorksheet } from '../../../../shared/games/foggle/prepare/worksheet.ts'
import type { FoggleGame } from '../../../../shared/games/names.ts'
import { InputError } from '../../../../shared/input-error.ts'
import { message } from '../../../../shared/messages/message.ts'
import { print, printJson } from '../../output.ts'
import { diceLines, seedOf, writeWorksheet, type PrepareOptions } from '../../prepare.ts'
import { rulesFrom, type RuleChoice } from '../foggle.ts'

interface Options extends PrepareOptions, RuleChoice {
  game: FoggleGame
  solutions?: number
}

export async function prepareGrid(options: Options): Promise<void> {
  const { game, solutions: wanted } = options
  const option = ['words', 'edition', 'language', 'dictionary'].find((name) => name in options)
  if (option) throw new InputError(message('cli.optionForBoggle', { option, game }))
  if (!wanted) throw new InputError(message('cli.needsSolutions', { game }))
  const rules = rulesFrom(game, options)

  const { setup, solutions, complete } = makeLevelGrid({
    game,
    rules,
    solutions: wanted,
    seed: seedOf(options),
  })
  // A player's own key is on their seat, as in a round file.
  const table = {
    setup: game === 'own-key' ? { ...setup, key: undefined } : setup,
    rules,
    seats: seatsFor(setup),
  }
  await writeWorksheet(options, table)
  const { grid, key = null, start } = setup
  if (options.json) return printJson({ board: makeGridText(grid), key, start, solutions })
  print([
    ...diceLines(setup),
    '',
    foggleWorksheet.textOf(table, table.seats[0]!).task,
    message(complete ? 'cli.solutions' : 'cli.solutionsFound', { count: solutions }),
  ])
}
