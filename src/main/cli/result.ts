import type { Doubt, Doubts } from '../../shared/doubts/doubts.ts'
import { makeBoardText } from '../../shared/games/boggle/board.ts'
import { english } from '../../shared/messages/words.ts'
import type { Box } from '../../shared/reading.ts'
import { ranked } from '../../shared/tournament/standings.ts'
import type { Names } from '../../shared/verdicts/facts.ts'
import { explain } from '../../shared/verdicts/reason.ts'
import { namesOf, type JudgedEntry, type RoundResult } from '../../shared/verdicts/verdict.ts'
import type { SeenDice } from '../reader/one-photo/settle-dice.ts'
import type { PhotoIndex } from './given-photos.ts'
import { makeTable } from './output.ts'
import type { PhotoList, PhotoReading } from './photos.ts'

const { say, t } = english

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
  tossUp?: boolean
}

/** What `score --json` prints. Other programs rely on it, so it is spelt out and not the judge's own result. */
export interface Result {
  provisional: boolean
  board?: string
  unsureDice?: number[]
  players: {
    name: string
    score: number
    bonus: number
    entries: ResultEntry[]
    crossedOut?: (Ink & { text: string })[]
    printed?: (Ink & { text: string })[]
    earlier?: (Ink & { text: string })[]
    unsureSheet?: boolean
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
  const reason = say(explain(reading?.crossedOut ? { code: 'maybe-crossed-out' } : entry.reason, names))
  const ask = verdict === 'unsure' ? (doubt?.ask ?? true) : undefined
  const judged = { text, verdict, points, reason, path, bracketed, ask, tossUp: doubt?.isTossUp }
  if (!reading) return judged
  const confidence = doubt?.guesses.find((guess) => guess.text === text)?.chance ?? reading.confidence
  const alternatives = doubt?.guesses.map((guess) => guess.text).filter((guess) => guess !== text)
  return { ...judged, ...inkOf(reading), confidence: Number(confidence.toFixed(4)), alternatives }
}

const kindOf = ({ earlier, printed }: PhotoReading) =>
  earlier ? 'earlier' : printed ? 'printed' : 'crossedOut'

/** `readings` are by entry id, `lists` are everything that was read, by player, and `dice` come from a photo. */
export function makeResult(
  { provisional, players, teams }: RoundResult,
  readings: ReadonlyMap<number, PhotoReading>,
  doubts: Doubts,
  lists: readonly PhotoList[],
  dice?: SeenDice,
): Result {
  const names = namesOf(players)
  return {
    provisional: provisional || Boolean(dice?.doubts.length) || lists.some(({ isGuessed }) => isGuessed),
    board: dice && makeBoardText(dice.board),
    unsureDice: dice?.doubts.map(({ die }) => die),
    players: players.map(({ name, score, bonus, entries }, at) => {
      const setAside = (kind: ReturnType<typeof kindOf>) => {
        const inks = lists[at]?.readings.filter((ink) => isStruck(ink) && kindOf(ink) === kind)
        return inks?.length ? inks.map((ink) => ({ text: ink.text, ...inkOf(ink) })) : undefined
      }
      return {
        name,
        score,
        bonus,
        entries: entries.map((entry) =>
          makeEntry(entry, readings.get(entry.id), doubts.get(entry.id), names),
        ),
        crossedOut: setAside('crossedOut'),
        printed: setAside('printed'),
        earlier: setAside('earlier'),
        unsureSheet: lists[at]?.isGuessed || undefined,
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
  earlier = [],
}: Result['players'][number]): string[] {
  const rows = entries.map(({ text, verdict, points, reason, alternatives = [] }) => {
    const others = alternatives.slice(0, 3)
    return [text || '?', verdict, points, others.length > 0 ? t('cli.reasonOr', { reason, others }) : reason]
  })
  const crossed = crossedOut.map(({ text }) => [text || '?', '', '', t('cli.crossedOut')])
  return [
    bonus
      ? t('cli.scoreWithBonus', { name, count: score, bonus: String(bonus) })
      : t('cli.paperScore', { name, count: score }),
    ...makeTable([...rows, ...crossed]).map((line) => `  ${line}`),
    ...(earlier.length > 0 ? [`  ${t('cli.earlierInk', { count: earlier.length })}`] : []),
    '',
  ]
}

const describeRanks = (scorers: readonly { name: string; score: number }[]): string[] =>
  makeTable(ranked(scorers, ({ score }) => score).map(({ rank, name, score }) => [rank, name, score]))

export function describeResult({ board, unsureDice = [], players, teams }: Result): string[] {
  const unsure = players
    .flatMap(({ entries }) => entries)
    .filter(({ verdict }) => verdict === 'unsure').length
  return [
    ...(board ? [board, ''] : []),
    ...players.flatMap(describePlayer),
    ...describeRanks(players),
    ...(teams ? ['', t('cli.teams'), ...describeRanks(teams)] : []),
    ...(unsure > 0 ? [t('cli.unsureEntries', { unsure })] : []),
    ...(unsureDice.length > 0 ? [t('cli.unsureDice', { count: unsureDice.length })] : []),
    ...players.flatMap(({ name, unsureSheet }) => (unsureSheet ? t('cli.unsureSheet', { name }) : [])),
  ]
}
