import { makeBoardText } from '../../../../shared/games/boggle/board.ts'
import { makeWordBoard } from '../../../../shared/games/boggle/prepare/word-board.ts'
import type { EditionName } from '../../../../shared/games/names.ts'
import { InputError } from '../../../../shared/input-error.ts'
import { message } from '../../../../shared/messages/message.ts'
import { resolveRules } from '../../../../shared/rules.ts'
import { blaming, megabyte, readInput } from '../../../files/read.ts'
import { decodeText } from '../../../files/text.ts'
import { parseWeekWords } from '../../../files/week-words.ts'
import { chooseDictionary, type DictionaryOptions } from '../../choose-dictionary.ts'
import { print, printJson } from '../../output.ts'
import { diceLines, seedOf, writeWorksheet, type PrepareOptions } from '../../prepare.ts'

interface Options extends PrepareOptions, DictionaryOptions {
  words?: string
  edition?: EditionName
}

export async function prepareBoard(options: Options): Promise<void> {
  const { words: file, edition = 'boggle' } = options
  const option = ['solutions', 'preset', 'rules'].find((name) => name in options)
  if (option) throw new InputError(message('cli.optionForFoggle', { option }))
  if (file === undefined) throw new InputError(message('cli.needsWords'))
  const bytes = readInput(file, 'list', megabyte)
  const words = blaming(file, () => parseWeekWords(decodeText(bytes), file))
  const { dictionary, language } = await chooseDictionary(options)

  const { minLength } = resolveRules('boggle', {}, edition)
  const { setup, placed, left } = makeWordBoard(
    { words, edition, language, minLength, seed: seedOf(options) },
    dictionary,
  )
  const rules = resolveRules('boggle', { targetWords: placed }, edition)
  await writeWorksheet(options, { setup, rules, seats: [{}] }, dictionary)
  if (options.json)
    return printJson({ board: makeBoardText(setup.board), placed, left: left.map(({ word }) => word) })
  print([
    ...diceLines(setup),
    '',
    ...(placed.length > 0 ? [message('cli.placedLine', { words: placed })] : []),
    ...Array.from(Map.groupBy(left, ({ reason }) => reason.code).values(), (same) =>
      message('cli.leftLine', { words: same.map(({ word }) => word), reason: same[0]!.reason }),
    ),
  ])
}
