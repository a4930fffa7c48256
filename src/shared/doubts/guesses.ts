import { withRulings, type Vocabulary } from '../games/boggle/lexicon.ts'
import { findPath } from '../games/boggle/path.ts'
import { rulingsWithTargets } from '../games/boggle/targets.ts'
import { foldWord, lettersOf } from '../games/boggle/word.ts'
import type { Candidate } from '../reading.ts'
import type { Round } from '../round.ts'
import { spellerFor, type Belief } from './beliefs.ts'
import { leadOf } from './lead.ts'
import { askFrom } from './stakes.ts'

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

/** Whether a text would be a valid answer of the entry's player. */
type Counts = (text: string) => boolean

const mostGuesses = 5

/** The ink alone prefers such a text to all others together, so it may be offered whatever it is. */
const clearlySpelt = 0.5

/** A misspelling and a word that scores are a toss-up when the less likely of them has this chance. */
const evenEnough = 0.1

/** Chooses what to lead with and what to offer, for the entries of one round. Texts are as the dice spell them. */
export function makeGuesser({ setup, rules, rulings }: Round, vocabulary: Vocabulary | undefined) {
  const words = 'board' in setup &&
    vocabulary && { ...withRulings(vocabulary, rulingsWithTargets({ setup, rules, rulings })), ...setup }
  const spell = spellerFor(setup)
  const isDecent = ({ text, ink }: Candidate): boolean =>
    ink >= clearlySpelt || !vocabulary?.isOffensive(text)
  // A word that a ruling refuses may still be what was written.
  const isKnown = (text: string): boolean => !words || words.has(text) || vocabulary.has(text)
  const isOffered = (candidate: Candidate): boolean =>
    candidate.text !== '' && isDecent(candidate) && (candidate.ink >= clearlySpelt || isKnown(candidate.text))

  function standingOf(text: string): Pick<Guess, 'isWord' | 'onBoard'> {
    return words
      ? { isWord: words.has(text), onBoard: findPath(words.board, lettersOf(text)) !== undefined }
      : {}
  }

  return {
    lead({ entry, reading, candidates }: Belief): string {
      if (!reading?.candidates) return spell(entry.text)
      if (reading.text === '') return ''
      const texts = candidates.filter((one) => one.text !== '' && isDecent(one))
      return leadOf(texts)?.text ?? ''
    },

    /** The word that differs from the lead only by a mark, as SCHON from SCHÖN, where the ink leaves that open. */
    twinOf({ candidates, asWritten }: Belief, lead: string, counts: Counts): string | undefined {
      const isTwin = ({ text, chance }: Candidate): boolean =>
        text !== lead && chance >= askFrom && foldWord(asWritten(text)) === foldWord(asWritten(lead))
      return words
        ? candidates.find((one) => isTwin(one) && counts(one.text) && counts(lead))?.text
        : undefined
    },

    /** The misspelling that a scoring lead may well be, or the scoring word that a misspelt lead may well be. */
    rivalOf({ candidates }: Belief, lead: string, counts: Counts): string | undefined {
      const led = candidates.find(({ text }) => text === lead)
      if (!words || !led || lead === '') return undefined
      const others = candidates.filter((one) => one !== led && one.text !== '' && isDecent(one))
      if (!isKnown(lead)) return others.find(({ text, chance }) => chance >= evenEnough && counts(text))?.text
      const isLikely = ({ chance, ink }: Candidate): boolean =>
        chance >= evenEnough || ink > Math.max(led.ink, clearlySpelt)
      return counts(lead) ? others.find((one) => !isKnown(one.text) && isLikely(one))?.text : undefined
    },

    /** `first` are offered first, whatever they are. */
    guesses({ reading, candidates, asWritten }: Belief, first: string[], counts: Counts): Guess[] {
      const unweighed = reading?.candidates ? [] : (reading?.alternatives ?? [])
      const rivals = [
        ...candidates,
        ...unweighed.map((text) => ({ text: spell(text), chance: 0, ink: 0 })),
      ].filter(isOffered)
      const texts = new Set([...first, ...rivals.map(({ text }) => text)].filter(Boolean))
      return [...texts].slice(0, mostGuesses).map((text) => ({
        text: asWritten(text),
        chance: candidates.find((candidate) => candidate.text === text)?.chance ?? 0,
        counts: counts(text),
        ...standingOf(text),
      }))
    },
  }
}
