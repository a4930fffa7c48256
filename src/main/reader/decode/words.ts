import {
  makeLexicon,
  noNode,
  withRulings,
  type Lexicon,
  type Vocabulary,
} from '../../../shared/games/boggle/lexicon.ts'
import { findPath } from '../../../shared/games/boggle/path.ts'
import { solveBoard } from '../../../shared/games/boggle/solve.ts'
import type { Language } from '../../../shared/languages/language.ts'
import { languageOf } from '../../../shared/languages/registry.ts'
import { spellOnDice } from '../../../shared/languages/spelling.ts'
import { openDictionary } from '../../dictionary/dictionary.ts'
import type { Task } from '../reader.ts'
import { letterFolding } from './letters.ts'
import { anyText, search, type Grammar } from './search.ts'
import { likeliestSlip } from './slips.ts'
import type { Features, Idiom } from './weigh.ts'

/** A word is never sure when the ink alone favours another spelling more than this many times over. */
const furthestBend = 4.5

/** Beyond this many places that could be written two ways, a text is no word. */
const mostWritings = 16

function grammarOf(lexicon: Lexicon, { onDice }: Language): Grammar<number> {
  return {
    start: lexicon.root,
    step(node, letter) {
      const next = lexicon.step(node, onDice[letter] ?? letter)
      return next === noNode ? undefined : next
    },
    accepts: (node) => lexicon.isWord(node),
  }
}

/** The dice's own spelling comes first. `pairs` are the marked letters that take two dice. */
function writingsOf(spelling: string, pairs: [marked: string, dice: string][]): string[] {
  const writings = new Set([spelling])
  for (const text of writings)
    for (const [marked, dice] of pairs)
      for (
        let at = text.indexOf(dice);
        at >= 0 && writings.size < mostWritings;
        at = text.indexOf(dice, at + 1)
      )
        writings.add(text.slice(0, at) + marked + text.slice(at + dice.length))
  return [...writings]
}

export function wordIdiom(
  task: Extract<Task, { kind: 'words' }>,
  dictionary: Vocabulary = openDictionary(task.dictionaryFile),
): Idiom {
  const { board, extraWords, targetWords = [] } = task
  const language = languageOf(task)
  const lexicon = withRulings(dictionary, new Map(extraWords.map((word) => [word, 'allow'])))
  const boardWords = solveBoard(board, lexicon, { minLength: 2 }).map(({ word }) => word)
  const onBoard = makeLexicon(boardWords, language.name)
  const letters = board.join('')
  const folding = letterFolding(language)
  const pairs = Object.entries(language.onDice).filter(
    ([marked, dice]) => marked in folding && dice !== marked,
  )
  const spell = (text: string): string => spellOnDice(text, language.name)

  function oddities(written: string): Features {
    const text = spell(written)
    const tooShort = Math.max(0, 3 - text.length)
    const strayLetter = Math.min(2, [...text].filter((letter) => !letters.includes(letter)).length)
    if (!lexicon.has(text)) {
      const slip = likeliestSlip(boardWords, text)
      return {
        tooShort,
        strayLetter,
        [findPath(board, text) ? 'traceable' : 'misspelt']: 1,
        // There are ever more ways to misspell a longer word.
        misspeltLetter: text.length,
        ...(slip && { [slip]: 1 }),
      }
    }
    const rare = targetWords.includes(text) ? 0 : 1 - dictionary.commonness(text)
    return { tooShort, strayLetter, rare, obscure: rare ** 2, offBoard: Number(!onBoard.has(text)) }
  }

  return {
    kind: 'words',
    folding,
    leadingMark: /^(\(?\d{1,3}([.,:)·-]+ ?| )|[-·*.✓] ?)/,
    onlyMark: /^(\(?\d{1,2}[.,:)]*|[-·*.,'✓])$/,
    propose: (lattice) => [
      ...search(lattice, grammarOf(onBoard, language), 12),
      ...search(lattice, grammarOf(lexicon, language), 16),
      ...search(lattice, anyText, 8),
    ],
    writingsOf: (text) => writingsOf(spell(text), pairs),
    oddities,
    isLegal: (text) => onBoard.has(spell(text)),
    isSure({ text, ink, chance }, all, sureFrom) {
      const bend = Math.max(...all.map((other) => other.ink)) / ink
      return text.length >= 3 && lexicon.has(spell(text)) && chance >= sureFrom && bend <= furthestBend
    },
  }
}
