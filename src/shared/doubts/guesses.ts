import { withRulings, type Vocabulary } from '../games/boggle/lexicon.ts'
import { findPath } from '../games/boggle/path.ts'
import { lettersOf } from '../games/boggle/word.ts'
import { isPlain, type Candidate } from '../reading.ts'
import type { Round } from '../round.ts'
import type { Belief } from './beliefs.ts'

/** A guess as a card shows it. */
export interface Guess {
  text: string
  /** After the table is weighed. 0 where the reading has no candidates to say. */
  chance: number
  /** It would be a valid answer of this player: a legal word that is long enough, or a true and legal sum. */
  counts: boolean
  /** Boggle only, and after rulings. */
  isWord?: boolean
  onBoard?: boolean
}

const mostGuesses = 5

/** The ink alone prefers such a text to all others together, so it may be offered whatever it is. */
const clearlySpelt = 0.5

/** Chooses what to lead with and what to offer, for the entries of one round. */
export function makeGuesser({ setup, rulings }: Round, vocabulary: Vocabulary | undefined) {
  const words = 'board' in setup && vocabulary && { ...withRulings(vocabulary, rulings), ...setup }
  const isDecent = ({ text, ink }: Candidate): boolean =>
    ink >= clearlySpelt || !vocabulary?.isOffensive(text)
  // A word that a ruling refuses may still be what was written.
  const isOffered = (candidate: Candidate): boolean =>
    candidate.text !== '' &&
    isDecent(candidate) &&
    (!words || candidate.ink >= clearlySpelt || words.has(candidate.text) || vocabulary.has(candidate.text))

  function standingOf(text: string): Pick<Guess, 'isWord' | 'onBoard'> {
    return words
      ? { isWord: words.has(text), onBoard: findPath(words.board, lettersOf(text)) !== undefined }
      : {}
  }

  return {
    lead({ entry, reading, candidates }: Belief): string {
      if (!reading?.candidates) return entry.text
      if (reading.text === '') return ''
      const texts = candidates.filter((one) => one.text !== '' && isDecent(one))
      return (texts.find((one) => one.text === reading.text && isPlain(one)) ?? texts[0])?.text ?? ''
    },

    guesses({ reading, candidates }: Belief, lead: string, counts: (text: string) => boolean): Guess[] {
      const unweighed = reading?.candidates ? [] : (reading?.alternatives ?? [])
      const rivals = [...candidates, ...unweighed.map((text) => ({ text, chance: 0, ink: 0 }))].filter(
        isOffered,
      )
      const texts = new Set([lead, ...rivals.map(({ text }) => text)].filter(Boolean))
      return [...texts].slice(0, mostGuesses).map((text) => ({
        text,
        chance: candidates.find((candidate) => candidate.text === text)?.chance ?? 0,
        counts: counts(text),
        ...standingOf(text),
      }))
    },
  }
}
