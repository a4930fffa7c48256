import { overlap } from '../../shared/box.ts'
import { spell } from '../../shared/doubts/handwriting.ts'
import type { LanguageName } from '../../shared/languages/names.ts'
import { spellOnDice } from '../../shared/languages/spelling.ts'
import type { Result } from './result.ts'

type ReadEntry = Result['players'][number]['entries'][number]

/** What stands on a sheet, and perhaps a point inside its ink. */
export interface KnownEntry {
  text: string
  at?: [x: number, y: number]
  language?: LanguageName
}

/** One without the other is an entry that was missed, or one that was invented. */
export interface Pairing {
  known?: KnownEntry
  read?: ReadEntry
  /** What was written is no legal answer, and what was read is one. */
  isBent?: boolean
}

const isSameText = ({ text, language }: KnownEntry, guess: string): boolean =>
  spellOnDice(spell(text), language) === spellOnDice(spell(guess), language)

/** Pairs by text and place, then by place alone. Entries without a place that are left over pair up in order. */
export function pairUp(known: KnownEntry[], read: ReadEntry[]): Pairing[] {
  const pairings: Pairing[] = known.map((one) => ({ known: one }))
  const left = new Set(read)
  const isThere = ({ at }: KnownEntry, { box }: ReadEntry): boolean =>
    !at || (box !== undefined && overlap(box, [...at, 1, 1]) > 0)
  for (const needsText of [true, false]) {
    for (const pairing of pairings.filter(({ read }) => !read)) {
      const wanted = pairing.known!
      pairing.read = [...left].find(
        (one) => isThere(wanted, one) && (!needsText || isSameText(wanted, one.text)),
      )
      if (pairing.read) left.delete(pairing.read)
    }
  }
  return [...pairings, ...Array.from(left, (one) => ({ read: one }))]
}

/** A player's list after each question has been answered truly. */
export const asAnswered = (pairings: Pairing[]): string[] =>
  pairings.flatMap(({ known, read }) => (read?.ask ? known?.text : read?.text) || [])

function isAmongFirst(count: number, { known, read }: Pairing): boolean {
  const guesses = read ? [read.text, ...(read.alternatives ?? [])] : []
  return guesses.slice(0, count).some((guess) => known && isSameText(known, guess))
}

export const isMisread = (pairing: Pairing): pairing is Pairing & Required<Pick<Pairing, 'known' | 'read'>> =>
  Boolean(pairing.known && pairing.read?.text) && !isAmongFirst(1, pairing)

const isUnsure = ({ read }: Pairing): boolean => read?.verdict === 'unsure'

const tests = {
  first: (pairing: Pairing) => isAmongFirst(1, pairing),
  three: (pairing: Pairing) => isAmongFirst(3, pairing),
  unsure: isUnsure,
  asked: ({ read }: Pairing) => read?.ask,
  silent: (pairing: Pairing) => !isAmongFirst(1, pairing) && !isUnsure(pairing),
  bent: ({ isBent }: Pairing) => isBent,
}

/** In percent: `exact` of the players, and the rest of the entries that were written. */
export type Accuracy = Record<keyof typeof tests | 'exact', number>

const percent = (part: number, whole: number): number => Math.round((1000 * part) / whole) / 10

export function accuracyOf(pairings: Pairing[], scoresAreExact: boolean[]): Accuracy {
  const written = pairings.filter(({ known }) => known).length
  const shares = Object.entries(tests).map(([name, test]) => [
    name,
    percent(pairings.filter(test).length, written),
  ])
  const exact = percent(scoresAreExact.filter(Boolean).length, scoresAreExact.length)
  return { ...Object.fromEntries(shares), exact } as Accuracy
}
