import type { Doubt, Doubts } from '../../shared/doubts/doubts.ts'
import type { Box } from '../../shared/reading.ts'
import { ranked } from '../../shared/tournament/standings.ts'
import type { Names } from '../../shared/verdicts/facts.ts'
import { explain } from '../../shared/verdicts/reason.ts'
import { namesOf, type JudgedEntry, type RoundResult } from '../../shared/verdicts/verdict.ts'
import { counted } from '../../shared/wording.ts'
import { makeTable } from './output.ts'
import type { PhotoIndex, PhotoReading } from './photos.ts'

interface Ink extends PhotoIndex {
  page?: number
  box: Box
}

interface ResultEntry
  extends Pick<JudgedEntry, 'text' | 'verdict' | 'points' | 'path' | 'bracketed'>, Partial<Ink> {
  reason: string
  confidence?: number
  alternatives?: string[]
  ask?: boolean
}

/** What `score --json` prints. Other programs rely on it, so it is spelt out and not the judge's own result. */
export interface Result {
  provisional: boolean
  players: {
    name: string
    score: number
    bonus: number
    entries: ResultEntry[]
    crossedOut?: (Ink & { text: string })[]
    printed?: (Ink & { text: string })[]
  }[]
  teams?: { name: string; score: number }[]
}

/** Ink that only may be crossed out stays an entry, unsure, so that no word is lost unasked. */
export const isStruck = ({ crossedOut = false, sure }: PhotoReading): boolean => crossedOut && sure

const inkOf = ({ photo, roundPhoto, page, box }: PhotoReading): Ink => ({ photo, roundPhoto, page, box })

function makeEntry(
  entry: JudgedEntry,
  reading: PhotoReading | undefined,
  doubt: Doubt | undefined,
  names: Names,
): ResultEntry {
  const { text, verdict, points, path, bracketed } = entry
  const reason = explain(reading?.crossedOut ? { code: 'maybe-crossed-out' } : entry.reason, names)
  const ask = verdict === 'unsure' ? (doubt?.ask ?? true) : undefined
  const judged = { text, verdict, points, reason, path, bracketed, ask }
  if (!reading) return judged
  const confidence = doubt?.guesses.find((guess) => guess.text === text)?.chance ?? reading.confidence
  const alternatives = doubt?.guesses.map((guess) => guess.text).filter((guess) => guess !== text)
  return { ...judged, ...inkOf(reading), confidence: Number(confidence.toFixed(4)), alternatives }
}

/** `readings` are by entry id, and `photographed` is everything that was read, by player. */
export function makeResult(
  { provisional, players, teams }: RoundResult,
  readings: ReadonlyMap<number, PhotoReading>,
  doubts: Doubts,
  photographed: readonly PhotoReading[][],
): Result {
  const names = namesOf(players)
  return {
    provisional,
    players: players.map(({ name, score, bonus, entries }, at) => {
      const setAside = (isPrint: boolean) => {
        const inks = photographed[at]?.filter((ink) => isStruck(ink) && Boolean(ink.printed) === isPrint)
        return inks?.length ? inks.map((ink) => ({ text: ink.text, ...inkOf(ink) })) : undefined
      }
      return {
        name,
        score,
        bonus,
        entries: entries.map((entry) =>
          makeEntry(entry, readings.get(entry.id), doubts.get(entry.id), names),
        ),
        crossedOut: setAside(false),
        printed: setAside(true),
      }
    }),
    teams: teams?.map(({ name, score }) => ({ name, score })),
  }
}

function describePlayer({
  name,
  score,
  bonus,
  entries,
  crossedOut = [],
}: Result['players'][number]): string[] {
  const rows = entries.map(({ text, verdict, points, reason, alternatives = [] }) => {
    const others = alternatives.length > 0 ? ` (or ${alternatives.slice(0, 3).join(', ')})` : ''
    return [text || '?', verdict, points, reason + others]
  })
  const crossed = crossedOut.map(({ text }) => [text || '?', '', '', 'Crossed out, so not an entry'])
  return [
    `${name}: ${counted(score, 'point')}${bonus ? `, with a bonus of ${bonus}` : ''}`,
    ...makeTable([...rows, ...crossed]).map((line) => `  ${line}`),
    '',
  ]
}

const describeRanks = (scorers: readonly { name: string; score: number }[]): string[] =>
  makeTable(ranked(scorers, ({ score }) => score).map(({ rank, name, score }) => [rank, name, score]))

export function describeResult({ provisional, players, teams }: Result): string[] {
  const unsure = players
    .flatMap(({ entries }) => entries)
    .filter(({ verdict }) => verdict === 'unsure').length
  return [
    ...players.flatMap(describePlayer),
    ...describeRanks(players),
    ...(teams ? ['', 'Teams', ...describeRanks(teams)] : []),
    ...(provisional ? [`Provisional: ${unsure} unsure, and scoring nothing until a person has looked.`] : []),
  ]
}
