import { judgeRound } from '../../../shared/games/judge.ts'
import { gameOf } from '../../../shared/games/registry.ts'
import { sameDice } from '../../../shared/games/same-dice.ts'
import { InputError } from '../../../shared/input-error.ts'
import { judgeAtBestGuess, weighDoubts, type Doubts } from '../../../shared/doubts/doubts.ts'
import type { LanguageName } from '../../../shared/languages/names.ts'
import { spellOnDice } from '../../../shared/languages/spelling.ts'
import { message } from '../../../shared/messages/message.ts'
import { suspected, type Reading } from '../../../shared/reading.ts'
import type { Round, Rulings, Setup, Written } from '../../../shared/round.ts'
import type { RoundResult } from '../../../shared/verdicts/verdict.ts'
import type { Dictionary } from '../../dictionary/dictionary.ts'
import { textsOf, type EntryText } from '../../ledger/queries/play.ts'
import type { DatedDecision, HouseWord, Row } from '../../ledger/rows.ts'
import { dictionaryById } from './dictionaries.ts'
import type { Referee } from './referee.ts'
import { kept } from './kept.ts'
import { problemOf } from './trouble.ts'
import {
  entriesOf,
  hasHandedIn,
  hasOpenClaim,
  isListed,
  loadTable,
  loadTables,
  playersAt,
} from './table-record.ts'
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

/** This computer's house words, and those that the tournament brought from another. */
export const houseWordsFor = ({ store }: Referee, { houseWords }: Row<'tournaments'>): HouseWord[] => [
  ...(houseWords ?? []),
  ...store.all('houseWords'),
]

const inLanguage = (referee: Referee, { tournament, round }: TableRecord): DatedDecision[] =>
  houseWordsFor(referee, tournament).filter(({ language }) => language === round.language)

/** The house words for a round to keep. Its own house rulings stay rulings, so that they can still be withdrawn. */
export function houseWordsOf(referee: Referee, record: TableRecord): DatedDecision[] {
  if (record.table.houseWords) return record.table.houseWords
  const own = referee.store.all('rulings', { roundId: record.round.id })
  return inLanguage(referee, record)
    .filter((word) => !own.some((ruling) => isSameDecision(ruling, word)))
    .map(({ subject, decision, madeAt }) => ({ subject, decision, madeAt }))
}

/** A ruling is on the word as it was written, which another language may spell with other dice. */
export const speltIn = (language: LanguageName, ruling: Row<'rulings'>): Row<'rulings'> => ({
  ...ruling,
  subject: spellOnDice(ruling.text, language),
})

/** The house words and rulings that bear on a table, oldest first. */
export function decisionsAt(referee: Referee, record: TableRecord): DatedDecision[] {
  const { store } = referee
  const { round, table } = record
  const { usesDictionary } = gameOf(round)
  const house = usesDictionary ? (table.houseWords ?? inLanguage(referee, record)) : []
  const own = store
    .all('rulings', { tournamentId: round.tournamentId })
    .filter((ruling) => covers(ruling, round.id))
    .map((ruling) => (usesDictionary ? speltIn(round.language, ruling) : ruling))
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
  if (!setup) throw new InputError(message('referee.noBoardYet'))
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
        meant: entry.meant ?? undefined,
        markUnclear: entry.markUnclear,
      })),
  }))
  return {
    setup: readySetup(record),
    rules: record.round.rules,
    players,
    rulings: rulingsOf(referee, record),
    teamsElsewhere: record.table.teamsElsewhere ?? undefined,
  }
}

/** The same without the readings, which take longer to parse than a table takes to judge. */
export const roundAsWritten = (referee: Referee, record: TableRecord): Round =>
  roundAsRead(referee, record, (sheetId) => textsOf(referee.store, sheetId))

/** The table with empty lists, for those who take the entries from its result. */
export const blankRound = (referee: Referee, record: TableRecord): Round =>
  roundAsRead(referee, record, () => [])

/** Whoever handed nothing in is absent, and so is a team of none but them. */
function withAbsences(record: TableRecord, result: RoundResult): RoundResult {
  const present = playersAt(record).filter(({ id }) => hasHandedIn(record, id))
  return {
    ...result,
    players: result.players.map((player) =>
      present.some(({ id }) => id === player.id) ? player : { ...player, absent: true },
    ),
    ...(result.teams && {
      teams: result.teams.filter(({ name }) => present.some(({ team }) => team === name)),
    }),
  }
}

/** Only the questions stay unsure. Every other doubt is judged at its best guess. */
export const weighTable = kept(
  ({ store }, tableId) => store.versions.ofFacts(tableId),
  (referee, tableId): { doubts: Doubts; result: RoundResult } => {
    const record = loadTable(referee, tableId)
    const readings = new Map<number, Reading>()
    const round = roundAsRead(referee, record, (sheetId) => {
      const rows = entriesOf(referee, sheetId)
      for (const row of rows)
        if (row.reading) readings.set(row.id, hasOpenClaim(row) ? suspected(row.reading) : row.reading)
      return rows
    })
    const dictionary = dictionaryOf(referee, record)
    const doubts = weighDoubts(round, dictionary, { readings, checkEverything: record.table.checkEverything })
    return { doubts, result: withAbsences(record, judgeAtBestGuess(round, dictionary, doubts)) }
  },
)

/** A sum's subject depends on the dice and its writer's key, so a ruling on one follows its entry. By ruling. */
export function subjectsNow(referee: Referee, tableId: number): Map<number, string> {
  const { store } = referee
  const record = loadTable(referee, tableId)
  const subjects = new Map<number, string>()
  if (gameOf(record.round).usesDictionary) return subjects
  const ruled = store.all('rulings', { roundId: record.round.id }).flatMap(({ id, text, entryId }) => {
    const sheetId = entryId && store.find('entries', { id: entryId })?.sheetId
    const sheet = record.sheets.find((each) => each.id === sheetId)
    return sheet ? [{ id, text, playerId: sheet.playerId }] : []
  })
  if (ruled.length === 0) return subjects
  problemOf(() => {
    const { players, ...round } = blankRound(referee, record)
    const alone = players.map((player) => ({
      ...player,
      entries: ruled.filter(({ playerId }) => playerId === player.id),
    }))
    for (const { entries } of judgeRound({ ...round, players: alone, rulings: undefined }).players)
      for (const { id, subject } of entries) subjects.set(id, subject)
  })
  return subjects
}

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

/** The same with the players of the round's other tables that have these dice, for saying what nobody found. */
export function resultOnDice(referee: Referee, record: TableRecord): RoundResult {
  const result = resultOf(referee, record)
  const players = [...result.players]
  for (const other of tablesOnDice(referee, record))
    if (other.table.id !== record.table.id) problemOf(() => players.push(...resultOf(referee, other).players))
  return { ...result, players }
}

/** A table, and those of its round that have the same dice. */
export const tablesOnDice = (referee: Referee, { round, table: { setup } }: TableRecord): TableRecord[] =>
  loadTables(referee, round.id).filter(({ table }) => setup && table.setup && sameDice(table.setup, setup))

export const hasDoubts = ({ players }: RoundResult): boolean =>
  players.some(({ entries }) => entries.some(({ verdict, unchecked }) => verdict === 'unsure' || unchecked))

/** The readings that nobody has answered and that may be wrong, most points at stake first. */
export function doubtsAt(referee: Referee, { table }: TableRecord): Doubts {
  if (table.result && !hasDoubts(table.result)) return new Map()
  return weighTable(referee, table.id).doubts
}

/** The table with each reading as its result took it, for asking what other rulings or answers would give. */
export function roundToJudge(referee: Referee, record: TableRecord): Round {
  const round = roundAsWritten(referee, record)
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
