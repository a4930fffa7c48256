import { message, type Message } from '../../shared/messages/message.ts'
import type { Card } from './cards.ts'

/** Why points hang on a card. `othersWith` names the other players who wrote a text, and `show` writes it out. */
export function whyAsked(
  { text, alternatives, guesses, mayBeEarlier, mayNotBeWhole, looksCrossedOut }: Card,
  othersWith: (text: string) => string[],
  show: (text: string) => string,
): Message | undefined {
  if (mayBeEarlier) return message('review.mayBeEarlier')
  if (looksCrossedOut) return message('review.mayBeCrossedOut')
  if (mayNotBeWhole) return message('review.mayNotBeWhole')
  const counts = (each: string): boolean => {
    const guess = guesses.find((guess) => guess.text === each)
    return Boolean(guess?.onBoard) && guess?.isWord !== false
  }
  // The further guesses are offered, but are too unlikely to be the reason.
  const good = [...(text === null ? [] : [text]).filter(counts), ...alternatives.filter(counts).slice(0, 1)]
  const shared = good.find((each) => othersWith(each).length > 0)
  if (shared) {
    const names = othersWith(shared)
    const facts = { names, count: names.length }
    return shared === text
      ? message('review.hasThisToo', facts)
      : message('review.hasOther', { ...facts, text: show(shared) })
  }
  const [first, second] = good
  if (!first) return undefined
  if (first !== text) return message('review.otherWouldScore', { text: show(first) })
  return second ? message('review.bothWouldScore', { text: show(second) }) : message('review.scoresIfRight')
}
