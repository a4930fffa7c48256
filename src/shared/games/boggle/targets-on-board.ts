import { spellOnDice } from '../../languages/spelling.ts'
import type { BoggleSetup } from '../../round.ts'
import type { Deal } from '../game.ts'
import { findPath } from './path.ts'
import { lettersOf } from './word.ts'

/** A tournament's words of the week hold for every board, and nobody could find those that are not on this one. */
export function targetsOnBoard({ setup, rules }: Deal<BoggleSetup>): { subject: string; text: string }[] {
  const bySubject = new Map(
    rules.targetWords.map((text) => [spellOnDice(text, setup.language), text.toUpperCase()]),
  )
  return [...bySubject]
    .filter(
      ([subject]) =>
        lettersOf(subject).length >= rules.minLength && findPath(setup.board, lettersOf(subject)),
    )
    .map(([subject, text]) => ({ subject, text }))
}
