import { languageOf } from '../../../languages/registry.ts'
import { spellOnDice } from '../../../languages/spelling.ts'
import { message, sentences } from '../../../messages/message.ts'
import type { BoggleSetup } from '../../../round.ts'
import type { KeyPart, SetTable, WorksheetGame } from '../../worksheet.ts'
import { showFace } from '../dice.ts'
import { withRulings, type Vocabulary } from '../lexicon.ts'
import { solveBoard, type BoardWord } from '../solve.ts'
import { rulingsWithTargets } from '../targets.ts'

const shown = ({ word, proper = word }: BoardWord): string => proper.toUpperCase()

/** The board's words that may be printed, with the target words apart and as the teacher wrote them. */
function wordsOn(table: SetTable<BoggleSetup>, vocabulary: Vocabulary, minLength: number) {
  const { setup, rules } = table
  const all = solveBoard(setup.board, withRulings(vocabulary, rulingsWithTargets(table)), {
    ...setup,
    minLength,
  })
  const written = new Map(rules.targetWords.map((word) => [spellOnDice(word, setup.language), word]))
  return {
    targets: all.flatMap((found) =>
      written.has(found.word) ? { ...found, proper: written.get(found.word) } : [],
    ),
    others: all.filter(({ word }) => !written.has(word) && !vocabulary.isOffensive(word)),
  }
}

export const boggleWorksheet: WorksheetGame<BoggleSetup> = {
  textOf(table, seat, vocabulary) {
    const { setup, rules } = table
    const minLength = seat.minLength ?? rules.minLength
    const { targets, others } = wordsOn(table, vocabulary!, minLength)
    // A short word gives little away, and one of four letters is more often a thing that a child can picture.
    const suits = ({ word }: BoardWord): number =>
      vocabulary!.commonness(word) -
      Math.abs(word.length - Math.max(4, minLength)) / 4 -
      Number(targets.some((target) => target.word.includes(word)))
    const [example] = others.toSorted((a, b) => suits(b) - suits(a))
    const count = targets.length
    return {
      task: message('prepare.findWords'),
      rule: sentences(
        message('prepare.wordRule', { minLength }),
        setup.language && message(languageOf(setup).spellingRule),
        count > 0 && message('prepare.targetsHidden', { count }),
        count > 0 && rules.targetBonus > 0 && message('prepare.targetsEarn', { count: rules.targetBonus }),
      ),
      example: example && {
        path: example.path,
        text: message('prepare.wordExample', {
          faces: example.path.map((die) => showFace(setup.board[die]!)).join('\u00a0–\u00a0'),
          word: shown(example),
        }),
      },
      words: targets.map(shown),
    }
  },

  keyOf(table, vocabulary) {
    const { targets, others } = wordsOn(table, vocabulary!, table.rules.minLength)
    const everyday = others.filter(({ word }) => vocabulary!.isEveryday(word))
    const byLength = [...Map.groupBy(everyday, ({ word }) => word.length)].sort(([a], [b]) => b - a)
    const parts: KeyPart[] = [
      { heading: message('prepare.keyTargets'), answers: targets.map(shown) },
      ...byLength.map(([length, words]) => ({
        heading: message('prepare.keyByLength', { length, count: words[0]!.points }),
        answers: words.map(shown),
      })),
      {
        heading: message(everyday.length > 0 ? 'prepare.keyRarer' : 'prepare.keyOthers'),
        answers: others.filter((found) => !everyday.includes(found)).map(shown),
      },
    ]
    return parts.filter(({ answers }) => answers.length > 0)
  },
}
