import { checkSetup } from '../../../shared/games/foggle/setup.ts'
import { InputError } from '../../../shared/input-error.ts'
import { judgeRound } from '../../../shared/games/judge.ts'
import type { Round, Rulings, Setup } from '../../../shared/round.ts'
import type { RoundResult } from '../../../shared/verdicts/verdict.ts'
import type { Dictionary } from '../../dictionary/dictionary.ts'
import type { DatedDecision, Row } from '../../ledger/rows.ts'
import { dictionaryById } from './dictionaries.ts'
import type { Referee } from './referee.ts'
import { isListed, playersAt, textsOf } from './table-record.ts'
import type { RoundRecord } from './table-record.ts'

export const dictionaryOf = (referee: Referee, { round }: RoundRecord): Dictionary | undefined =>
  round.dictionaryId === null ? undefined : dictionaryById(referee, round.dictionaryId)

export const covers = (ruling: Row<'rulings'>, roundId: number): boolean =>
  ruling.scope === 'tournament' || ruling.roundId === roundId

export const isSameDecision = (a: DatedDecision, b: DatedDecision): boolean =>
  a.subject === b.subject && a.madeAt === b.madeAt

/** The house words for a round to keep. Its own house rulings stay rulings, so that they can still be withdrawn. */
export function houseWordsOf({ store }: Referee, { round, table }: RoundRecord): DatedDecision[] {
  if (table.houseWords) return table.houseWords
  const own = store.all('rulings', { roundId: round.id })
  return store
    .all('houseWords')
    .filter((word) => !own.some((ruling) => isSameDecision(ruling, word)))
    .map(({ subject, decision, madeAt }) => ({ subject, decision, madeAt }))
}

/** Where several cover one word, the latest stands. */
export function rulingsOf({ store }: Referee, record: RoundRecord, without?: DatedDecision): Rulings {
  const { round, table } = record
  const house = round.game === 'boggle' ? (table.houseWords ?? store.all('houseWords')) : []
  const own = store
    .all('rulings', { tournamentId: round.tournamentId })
    .filter((ruling) => covers(ruling, round.id))
  const dated = [...house, ...own].filter((decision) => !without || !isSameDecision(decision, without))
  return new Map(
    dated.sort((a, b) => a.madeAt - b.madeAt).map(({ subject, decision }) => [subject, decision]),
  )
}

/** Throws what is still missing before the round can be judged. */
export function readySetup(record: RoundRecord): Setup {
  const { setup } = record.table
  if (!setup) throw new InputError('The board is not set yet.')
  if (setup.game !== 'boggle') checkSetup(setup, record.round.rules, playersAt(record))
  return setup
}

export function roundToJudge(referee: Referee, record: RoundRecord, without?: DatedDecision): Round {
  const players = playersAt(record).map((player) => ({
    ...player,
    entries: record.sheets
      .filter((sheet) => sheet.playerId === player.id)
      .flatMap((sheet) => textsOf(referee, sheet.id))
      .filter(isListed)
      .map(({ id, text, state }) => ({
        id,
        text,
        unsure: state === 'unsure',
        machineRead: state !== 'confirmed',
      })),
  }))
  return {
    setup: readySetup(record),
    rules: record.round.rules,
    players,
    rulings: rulingsOf(referee, record, without),
  }
}

export const judge = (referee: Referee, record: RoundRecord, without?: DatedDecision): RoundResult =>
  judgeRound(roundToJudge(referee, record, without), dictionaryOf(referee, record))

/** A closed round answers from the ledger, so an update of Strikeout never changes a past winner. */
export const resultOf = (referee: Referee, record: RoundRecord): RoundResult =>
  record.table.result ?? judge(referee, record)
