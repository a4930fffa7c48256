import {
  makeLexicon,
  noNode,
  withRulings,
  type Lexicon,
  type Vocabulary,
} from '../../../shared/games/boggle/lexicon.ts'
import { findPath } from '../../../shared/games/boggle/path.ts'
import { solveBoard } from '../../../shared/games/boggle/solve.ts'
import { isPlain } from '../../../shared/reading.ts'
import { openDictionary } from '../../dictionary/dictionary.ts'
import type { Task } from '../reader.ts'
import { letterFolding } from './letters.ts'
import { anyText, search, type Grammar } from './search.ts'
import type { Language, Features } from './weigh.ts'

/** A word is never sure when the ink alone favours another spelling more than this many times over. */
const furthestBend = 4.5

const grammarOf = (lexicon: Lexicon): Grammar<number> => ({
  start: lexicon.root,
  step(node, letter) {
    const next = lexicon.step(node, letter)
    return next === noNode ? undefined : next
  },
  accepts: (node) => lexicon.isWord(node),
})

export function wordLanguage(
  { board, dictionaryFile, extraWords }: Extract<Task, { kind: 'words' }>,
  dictionary: Vocabulary = openDictionary(dictionaryFile),
): Language {
  const lexicon = withRulings(dictionary, new Map(extraWords.map((word) => [word, 'allow'])))
  const onBoard = makeLexicon(solveBoard(board, lexicon, { minLength: 2 }).map(({ word }) => word))
  const letters = board.join('')

  function oddities(text: string): Features {
    const tooShort = Math.max(0, 3 - text.length)
    const strayLetter = Math.min(2, [...text].filter((letter) => !letters.includes(letter)).length)
    if (!lexicon.has(text)) {
      // There are ever more ways to misspell a longer word.
      return {
        tooShort,
        strayLetter,
        [findPath(board, text) ? 'traceable' : 'misspelt']: 1,
        misspeltLetter: text.length,
      }
    }
    const rare = 1 - dictionary.commonness(text)
    return { tooShort, strayLetter, rare, obscure: rare ** 2, offBoard: Number(!onBoard.has(text)) }
  }

  return {
    kind: 'words',
    folding: letterFolding,
    leadingMark: /^(\(?\d{1,3}([.,:)·-]+ ?| )|[-·*.✓] ?)/,
    onlyMark: /^(\(?\d{1,2}[.,:)]*|[-·*.,'✓])$/,
    propose: (lattice) => [
      ...search(lattice, grammarOf(onBoard), 12),
      ...search(lattice, grammarOf(lexicon), 16),
      ...search(lattice, anyText, 8),
    ],
    oddities,
    lead: (all) => all.find(isPlain) ?? all[0],
    isLegal: (text) => onBoard.has(text),
    isSure({ text, ink, chance }, all, sureFrom) {
      const bend = Math.max(...all.map((other) => other.ink)) / ink
      return text.length >= 3 && lexicon.has(text) && chance >= sureFrom && bend <= furthestBend
    },
  }
}
