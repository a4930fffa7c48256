import type { EntryView } from '../../main/referee/table/table-view.ts'

export interface Card extends Pick<
  EntryView,
  | 'id'
  | 'box'
  | 'guesses'
  | 'stakes'
  | 'looksCrossedOut'
  | 'claim'
  | 'answeredBy'
  | 'mayBeEarlier'
  | 'mayNotBeWhole'
> {
  /** What accepting it would enter. Null leaves it out. */
  text: string | null
  alternatives: string[]
  /** A guess that has overtaken the one shown since the card appeared. */
  likelier?: string
  isSettled: boolean
  /** It was a question, until other answers left nothing hanging on it. */
  isMoot: boolean
  /** A toss-up between its first two guesses. It stands for neither, and is not accepted with its page. */
  needsChoice: boolean
}

/** An entry, and whether it is a question. */
export type Asked = EntryView & { isQuestion: boolean }

const alternativesShown = 3

export const isAnswered = ({ state }: EntryView): boolean => state === 'confirmed' || state === 'dropped'

function standingText({ state, text, looksCrossedOut }: EntryView): string | null {
  if (state === 'dropped' || state === 'crossed-out' || text === '') return null
  return state === 'unsure' && looksCrossedOut ? null : text
}

/** A card goes on showing the entry as it `first` appeared. `sent` is an answer that is still on its way to the ledger. */
export function makeCard(now: Asked, first: Asked, sent: string | null | undefined): Card {
  const isOpen = sent === undefined && !isAnswered(now)
  const needsChoice = isOpen && now.isQuestion && Boolean(first.isTossUp || now.isTossUp)
  const standing = needsChoice ? null : standingText(isAnswered(now) ? now : first)
  const text = sent === undefined ? standing : sent
  const likelier = isOpen && now.text !== first.text && now.text !== '' ? now.text : undefined
  const others = new Set(
    [first.text, ...first.guesses.map((guess) => guess.text)].filter(
      (guess) => guess !== '' && guess !== text && !(isOpen && guess === now.claim?.text),
    ),
  )
  return {
    ...now,
    guesses: [...first.guesses, ...now.guesses],
    text,
    alternatives: [...new Set([...others].slice(0, alternativesShown).concat(likelier ?? []))],
    likelier,
    needsChoice,
    isSettled: sent !== undefined || (isAnswered(now) && !now.isQuestion),
    isMoot: isOpen && first.isQuestion && !now.isQuestion && now.text === first.text,
  }
}

/** The cards that the blue button accepts as they stand. */
export const isAcceptable = ({ isSettled, isMoot, needsChoice }: Card): boolean =>
  !isSettled && !isMoot && !needsChoice

/** What an editor opens with. A card that leaves its ink out offers the likeliest word for it. */
export const startOfEdit = ({ text, alternatives, needsChoice }: Card): string =>
  text ?? (needsChoice ? '' : (alternatives[0] ?? ''))

/**
 * What is stored when an editor is left in any way but Esc: what its field shows, or null for an emptied one.
 * Only a field that nobody touched, and that says nothing new, answers nothing.
 */
export function answerIn(field: { text: string; isTouched: boolean }, card: Card): string | null | undefined {
  const text = field.text.trim() || null
  return field.isTouched || (text !== null && text !== card.text) ? text : undefined
}
