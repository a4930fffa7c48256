import { gameOf } from '../../../shared/games/registry.ts'
import { InputError } from '../../../shared/input-error.ts'
import { judgeRound } from '../../../shared/games/judge.ts'
import type { Round, Rulings, Setup } from '../../../shared/round.ts'
import type { RoundResult } from '../../../shared/verdicts/verdict.ts'
import type { Dictionary } from '../../dictionary/dictionary.ts'
import { textsOf } from '../../ledger/queries/play.ts'
import type { DatedDecision, Row } from '../../ledger/rows.ts'
import { dictionaryById } from './dictionaries.ts'
import type { Referee } from './referee.ts'
import { perTable } from './referee.ts'
import { isListed, loadTable, playersAt } from './table-record.ts'
import type { TableRecord } from './table-record.ts'

export const dictionaryOf = (referee: Referee, { round }: TableRecord): Dictionary | undefined =>
  round.dictionaryId === null ? undefined : dictionaryById(referee, round.dictionaryId)

export const covers = (ruling: Row<'rulings'>, roundId: number): boolean =>
  ruling.scope === 'tournament' || ruling.roundId === roundId

/** A house ruling reaches later rounds as a house word, for as long as it is one. */
export const mayReach = (ruling: Row<'rulings'>, roundId: number): boolean =>
  covers(ruling, roundId) || (ruling.scope === 'house' && ruling.roundId < roundId)

export const isSameDecision = (a: DatedDecision, b: DatedDecision): boolean =>
  a.subject === b.subject && a.madeAt === b.madeAt

/** The house words for a round to keep. Its own house rulings stay rulings, so that they can still be withdrawn. */
export function houseWordsOf({ store }: Referee, { round, table }: TableRecord): DatedDecision[] {
  if (table.houseWords) return table.houseWords
  const own = store.all('rulings', { roundId: round.id })
  return store
    .all('houseWords')
    .filter((word) => !own.some((ruling) => isSameDecision(ruling, word)))
    .map(({ subject, decision, madeAt }) => ({ subject, decision, madeAt }))
}

/** The house words and rulings that bear on a table, oldest first. */
export function decisionsAt({ store }: Referee, { round, table }: TableRecord): DatedDecision[] {
  const house = gameOf(round).usesDictionary ? (table.houseWords ?? store.all('houseWords')) : []
  const own = store
    .all('rulings', { tournamentId: round.tournamentId })
    .filter((ruling) => covers(ruling, round.id))
  return [...house, ...own].sort((a, b) => a.madeAt - b.madeAt)
}

/** Where several cover one word, the latest stands. */
export const inForce = (decisions: DatedDecision[]): Rulings =>
  new Map(decisions.map(({ subject, decision }) => [subject, decision]))

export const rulingsOf = (referee: Referee, record: TableRecord): Rulings =>
  inForce(decisionsAt(referee, record))

/** Throws what is still missing before the round can be judged. */
export function readySetup(record: TableRecord): Setup {
  const { setup } = record.table
  if (!setup) throw new InputError('The board is not set yet.')
  gameOf(setup).checkSetup?.(setup, record.round.rules, playersAt(record))
  return setup
}

export function roundToJudge(referee: Referee, record: TableRecord): Round {
  const players = playersAt(record).map((player) => ({
    ...player,
    entries: record.sheets
      .filter((sheet) => sheet.playerId === player.id)
      .flatMap((sheet) => textsOf(referee.store, sheet.id))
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
    rulings: rulingsOf(referee, record),
  }
}

export const judge = (referee: Referee, record: TableRecord): RoundResult =>
  judgeRound(roundToJudge(referee, record), dictionaryOf(referee, record))

const judgeOpenTable = perTable((referee, tableId) => judge(referee, loadTable(referee, tableId)))

/** A closed table answers from the ledger, so an update of Strikeout never changes a past winner. */
export function resultOf(referee: Referee, { table, seats }: TableRecord): RoundResult {
  if (!table.result) return judgeOpenTable(referee, table.id)
  // A name may have been corrected since.
  const names = new Map(seats.map(({ playerId, name }) => [playerId, name]))
  const players = table.result.players.map((player) => ({
    ...player,
    name: names.get(player.id) ?? player.name,
  }))
  return { ...table.result, players }
}
