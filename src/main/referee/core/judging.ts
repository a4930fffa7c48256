import { gameOf } from '../../../shared/games/registry.ts'
import { InputError } from '../../../shared/input-error.ts'
import { judgeAtBestGuess, weighDoubts, type Doubts } from '../../../shared/doubts/doubts.ts'
import { suspected, type Reading } from '../../../shared/reading.ts'
import type { Round, Rulings, Setup, Written } from '../../../shared/round.ts'
import type { RoundResult } from '../../../shared/verdicts/verdict.ts'
import type { Dictionary } from '../../dictionary/dictionary.ts'
import { textsOf, type EntryText } from '../../ledger/queries/play.ts'
import type { DatedDecision, Row } from '../../ledger/rows.ts'
import { dictionaryById } from './dictionaries.ts'
import type { Referee } from './referee.ts'
import { perTable } from './referee.ts'
import { entriesOf, hasOpenClaim, isListed, loadTable, playersAt } from './table-record.ts'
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

/** The table as its rows have it, before any reading is weighed against the others. */
function roundAsRead(
  referee: Referee,
  record: TableRecord,
  entriesOn: (sheetId: number) => readonly EntryText[],
): Round {
  const players = playersAt(record).map((player) => ({
    ...player,
    entries: record.sheets
      .filter((sheet) => sheet.playerId === player.id)
      .flatMap((sheet) => entriesOn(sheet.id))
      .filter(isListed)
      .map((entry) => ({
        id: entry.id,
        text: entry.text,
        unsure: entry.state === 'unsure' || hasOpenClaim(entry),
        machineRead: entry.state !== 'confirmed',
      })),
  }))
  return {
    setup: readySetup(record),
    rules: record.round.rules,
    players,
    rulings: rulingsOf(referee, record),
  }
}

/** The table with empty lists, for those who take the entries from its result. */
export const blankRound = (referee: Referee, record: TableRecord): Round =>
  roundAsRead(referee, record, () => [])

function weigh(referee: Referee, record: TableRecord): { doubts: Doubts; result: RoundResult } {
  const readings = new Map<number, Reading>()
  const photographed = new Set(record.sheets.filter(({ photo }) => photo).map(({ id }) => id))
  const round = roundAsRead(referee, record, (sheetId) => {
    const rows = entriesOf(referee, sheetId)
    for (const row of photographed.has(sheetId) ? rows : [])
      if (row.reading) readings.set(row.id, hasOpenClaim(row) ? suspected(row.reading) : row.reading)
    return rows
  })
  const dictionary = dictionaryOf(referee, record)
  const doubts = weighDoubts(round, dictionary, { readings, checkEverything: record.table.checkEverything })
  return { doubts, result: judgeAtBestGuess(round, dictionary, doubts) }
}

/** A change to a closed table is judged to be stored, and the view that follows wants the same doubts. */
const lastJudged = new WeakMap<Referee, { result: RoundResult; doubts: Doubts }>()

/** Only the questions stay unsure. Every other doubt is judged at its best guess. */
export function judge(referee: Referee, record: TableRecord): RoundResult {
  const weighed = weigh(referee, record)
  lastJudged.set(referee, weighed)
  return weighed.result
}

const weighTable = perTable((referee, tableId) => weigh(referee, loadTable(referee, tableId)))

/** A closed table answers from the ledger, so an update of Strikeout never changes a past winner. */
export function resultOf(referee: Referee, { table, seats }: TableRecord): RoundResult {
  if (!table.result) return weighTable(referee, table.id).result
  // A name may have been corrected since.
  const names = new Map(seats.map(({ playerId, name }) => [playerId, name]))
  const players = table.result.players.map((player) => ({
    ...player,
    name: names.get(player.id) ?? player.name,
  }))
  return { ...table.result, players }
}

/** The readings that nobody has answered and that may be wrong, most points at stake first. */
export function doubtsAt(referee: Referee, { table }: TableRecord): Doubts {
  const isSettled = table.result?.players.every(({ entries }) =>
    entries.every(({ verdict, unchecked }) => verdict !== 'unsure' && !unchecked),
  )
  if (isSettled) return new Map()
  const last = lastJudged.get(referee)
  return last?.result === table.result ? last.doubts : weighTable(referee, table.id).doubts
}

/** The table with each reading as its result took it, for asking what other rulings or answers would give. */
export function roundToJudge(referee: Referee, record: TableRecord): Round {
  const round = roundAsRead(referee, record, (sheetId) => textsOf(referee.store, sheetId))
  const { players } = resultOf(referee, record)
  const judged = new Map(players.flatMap(({ entries }) => entries.map((entry) => [entry.id, entry])))
  function asJudged(entry: Written): Written {
    const taken = entry.machineRead && judged.get(entry.id)
    return taken ? { ...entry, text: taken.text, unsure: taken.verdict === 'unsure' } : entry
  }
  return {
    ...round,
    players: round.players.map((player) => ({ ...player, entries: player.entries.map(asJudged) })),
  }
}
