import { showFace, showPlace } from '../../shared/games/boggle/dice.ts'
import { boardWarning } from '../../shared/games/boggle/editions.ts'
import type { Lexicon } from '../../shared/games/boggle/lexicon.ts'
import { suspectDie } from '../../shared/games/boggle/mistyped.ts'
import type { BoggleSetup, Hand } from '../../shared/round.ts'

const wordsShown = 5

function mistypedWarning(setup: BoggleSetup, players: readonly Hand[], lexicon: Lexicon): string | undefined {
  const words = players.flatMap(({ entries }) => entries.map(({ text }) => text))
  const suspect = suspectDie(setup, words, lexicon)
  if (!suspect) return undefined
  const { index, face, words: mended } = suspect
  const examples = mended.slice(0, wordsShown).join(', ').toUpperCase()
  const question = `Is the die in ${showPlace(setup.board, index)} really ${showFace(face)}?`
  return `${question} That would put ${mended.length} more words on the board (${examples})`
}

/** Signs that the board was typed wrongly. */
export const boardWarnings = (setup: BoggleSetup, players: readonly Hand[], lexicon: Lexicon): string[] =>
  [boardWarning(setup), mistypedWarning(setup, players, lexicon)].filter((warning) => warning !== undefined)
