import { InputError } from '../../../shared/input-error.ts'
import { message } from '../../../shared/messages/message.ts'
import { roundsOf, seatsIn } from '../../ledger/queries/play.ts'
import type { RoundSummary } from '../../ledger/queries/play.ts'
import { uploadsAt, type UploadRecord } from '../../ledger/queries/sheets.ts'
import { kept } from '../core/kept.ts'
import type { Referee } from '../core/referee.ts'
import { loadTables, playersAt } from '../core/table-record.ts'
import type { TableRecord } from '../core/table-record.ts'
import { viewSoFar } from '../tournament/so-far.ts'
import { standingsOf, viewTournament } from '../tournament/tournament-view.ts'
import type { TournamentView } from '../tournament/tournament-view.ts'

/** What all the phones' views are made from. An earlier round has had its lists shown, so it takes nothing more. */
export interface LatestRound {
  /** A round counts from the end of its reveal, whether or not it is closed. */
  tournament: TournamentView
  number: number
  isWon: boolean
  tables: [TableRecord, ...TableRecord[]]
  /** The photos from phones that have not been taken back, oldest first. */
  sent: UploadRecord[]
  /** By player, their table in this round or else the one before, once its reveal is over. */
  revealedAt: Map<number, number>
}

/** A reveal that no window played to its end is over once the next round is under way. */
function asRevealed({ store }: Referee, rounds: RoundSummary[]): RoundSummary[] {
  const underWay = rounds.findLastIndex(
    ({ id, tables }) =>
      tables.some(({ reveal }) => reveal !== 'waiting') || store.get('rounds', id).timer.state !== 'ready',
  )
  return rounds.map((round, index) => {
    const isHidden = index >= underWay && round.tables.some(({ reveal }) => reveal !== 'over')
    if (!isHidden) return round
    const tables = round.tables.map((table) => ({ ...table, scores: null }))
    return { ...round, tables, closedAt: null, provisional: false }
  })
}

function revealedSeats({ store }: Referee, { id, tables, sharedBoard }: RoundSummary): [number, number][] {
  // A list would help those who are still writing with the same dice.
  if (sharedBoard && tables.some(({ reveal }) => reveal === 'waiting')) return []
  const over = new Set(tables.filter(({ reveal }) => reveal === 'over').map((table) => table.id))
  return seatsIn(store, id)
    .filter(({ tableId, playing }) => playing && over.has(tableId))
    .map(({ playerId, tableId }) => [playerId, tableId])
}

function load(referee: Referee, tournamentId: number): LatestRound {
  const rounds = roundsOf(referee.store, tournamentId)
  const latest = rounds.at(-1)
  const [first, ...others] = latest ? loadTables(referee, latest.id) : []
  if (!first) throw new InputError(message('referee.tournamentGone'))
  return {
    tournament:
      others.length === 0 && first.table.reveal === 'over' && first.table.tally
        ? viewSoFar(referee, tournamentId)
        : viewTournament(referee, tournamentId, asRevealed(referee, rounds)),
    number: first.round.number,
    isWon: standingsOf(referee, first.tournament, rounds).winners.length > 0,
    tables: [first, ...others],
    sent: [first, ...others]
      .flatMap(({ table }) => uploadsAt(referee.store, table.id))
      .sort((a, b) => a.id - b.id),
    revealedAt: new Map(rounds.slice(-2).flatMap((round) => revealedSeats(referee, round))),
  }
}

/** Two hundred phones may ask between two changes, so they share one answer. */
export const latestRound = kept(({ store }) => store.versions.ofLedger(), load, { most: 2 })

export const tableOf = (tables: TableRecord[], playerId: number): TableRecord | undefined =>
  tables.find((record) => playersAt(record).some(({ id }) => id === playerId))

export const isOpen = ({ isWon }: LatestRound, { table }: TableRecord): boolean =>
  !isWon && table.closedAt === null

/** From the reveal on a player knows the verdicts, so their phone changes nothing more. */
export const hearsPlayers = (latest: LatestRound, record: TableRecord): boolean =>
  isOpen(latest, record) && record.table.reveal === 'waiting'
