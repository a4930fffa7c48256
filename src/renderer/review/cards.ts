import type { EntryView } from '../../main/referee/table/table-view.ts'

export interface Card extends Pick<EntryView, 'id' | 'box' | 'looksCrossedOut'> {
  guesses: string[]
  /** What accepting it would enter. Null leaves it out. */
  text: string | null
  alternatives: string[]
  isSettled: boolean
}

const alternativesShown = 3

function standingText({ state, text, looksCrossedOut }: EntryView): string | null {
  if (state === 'dropped' || state === 'crossed-out') return null
  return state === 'unsure' && (looksCrossedOut || text === '') ? null : text
}

/** `sent` is an answer that is still on its way to the ledger. */
export function makeCard(entry: EntryView, isUnsure: boolean, sent: string | null | undefined): Card {
  const text = sent === undefined ? standingText(entry) : sent
  const guesses = entry.guesses.map((guess) => guess.text)
  const others = new Set([entry.text, ...guesses].filter((guess) => guess !== '' && guess !== text))
  const isDecided = entry.state === 'confirmed' || entry.state === 'dropped'
  return {
    ...entry,
    guesses,
    text,
    alternatives: [...others].slice(0, alternativesShown),
    isSettled: sent !== undefined || (isDecided && !isUnsure),
  }
}
