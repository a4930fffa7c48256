import { makeLexicon, noNode, withRulings, type Lexicon } from '../../../shared/games/boggle/lexicon.ts'
import { findPath } from '../../../shared/games/boggle/path.ts'
import { solveBoard } from '../../../shared/games/boggle/solve.ts'
import { openDictionary } from '../../dictionary/dictionary.ts'
import type { Task } from '../reader.ts'
import calibration from './calibration.json' with { type: 'json' }
import { letterFolding } from './letters.ts'
import { anyText, search, type Grammar } from './search.ts'
import type { Game } from './weigh.ts'

/**
 * Log-odds against one everyday word of the board. About one entry in ten is not on the board,
 * and those are spread over many more spellings, most of them made of the board's own letters.
 */
const priors = { rare: -2.5, offBoard: -5, strayLetter: -1, tooShort: -2, traceable: -7, misspelt: -9 }

/** A word is never sure when the ink alone favours another spelling by more than this, as a logarithm. */
const furthestBend = 1.5

/** Below this log-probability the ink is a poor match for the word, even if it has no rival. */
const poorestMatch = -8

const grammarOf = (lexicon: Lexicon): Grammar<number> => ({
  start: lexicon.root,
  step(node, letter) {
    const next = lexicon.step(node, letter)
    return next === noNode ? undefined : next
  },
  accepts: (node) => lexicon.isWord(node),
})

export function wordGame({ board, dictionaryFile, extraWords }: Extract<Task, { kind: 'words' }>): Game {
  const dictionary = openDictionary(dictionaryFile)
  const lexicon = withRulings(dictionary, new Map(extraWords.map((word) => [word, 'allow'])))
  const onBoard = makeLexicon(solveBoard(board, lexicon, { minLength: 2 }).map(({ word }) => word))
  const letters = board.join('')

  function prior(text: string): number {
    const short = priors.tooShort * Math.max(0, 3 - text.length)
    const strays = priors.strayLetter * Math.min(2, [...text].filter((c) => !letters.includes(c)).length)
    if (!lexicon.has(text))
      return short + (findPath(board, text) ? priors.traceable : priors.misspelt + strays)
    const rarity = priors.rare * (1 - dictionary.commonness(text))
    return short + rarity + (onBoard.has(text) ? 0 : priors.offBoard + strays)
  }

  return {
    folding: letterFolding,
    leadingMark: /^(\(?\d{1,3}([.,:)·-]+ ?| )|[-·*.✓] ?)/,
    onlyMark: /^(\(?\d{1,2}[.,:)]*|[-·*.,'✓])$/,
    propose: (lattice) => [
      ...search(lattice, grammarOf(onBoard), 12),
      ...search(lattice, grammarOf(lexicon), 16),
      ...search(lattice, anyText, 8),
    ],
    prior,
    scale: calibration.words,
    clearFrom: Math.log(0.97),
    isSure(candidates) {
      const { text, ink, chance } = candidates[0]!
      const bend = Math.max(...candidates.map((other) => other.ink)) - ink
      const isWord = text.length >= 3 && lexicon.has(text)
      return isWord && chance >= calibration.words.sureFrom && bend <= furthestBend && ink >= poorestMatch
    },
  }
}
