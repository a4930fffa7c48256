import { message, type Message } from '../../../shared/messages/message.ts'
import { nextMaster } from '../../../shared/tournament/rotation.ts'
import { smallestTeam } from '../../../shared/tournament/team-draw.ts'
import { recentPlayers } from '../../ledger/queries/records.ts'
import { roundsOf, seatsIn } from '../../ledger/queries/play.ts'
import type { Row } from '../../ledger/rows.ts'
import type { TableRecord } from '../core/table-record.ts'
import type { Referee } from '../core/referee.ts'
import { loadTable } from '../core/table-record.ts'
import { write } from '../core/write.ts'
import { entrantOf, playerNamed, putOnRoster, sameNameTwice, tidyName } from '../players/names.ts'
import { checkPlaces, evenTables, seatLatecomer, tellIfLeftAlone } from '../room/seating.ts'
import { handicapsOf } from '../table/tables.ts'
import type { Handicap } from './tournament-view.ts'

export function enter(referee: Referee, tournamentId: number, typed: string): Row<'entrants'> {
  const { store } = referee
  const player = playerNamed(referee, store.get('tournaments', tournamentId).groupId, typed)
  const { id: playerId, name } = player
  if (store.find('entrants', { tournamentId, playerId })) throw sameNameTwice(name)
  const id = store.insert('entrants', { tournamentId, playerId, playing: true, minLength: null, team: null })
  putOnRoster(referee, player)
  checkPlaces(referee, tournamentId)
  return store.get('entrants', id)
}

/** An earlier round that is open again has been played, so comings and goings reach only the latest. */
function openTables(referee: Referee, tournamentId: number): TableRecord[] {
  const tables = roundsOf(referee.store, tournamentId).at(-1)?.tables ?? []
  return tables.filter(({ closedAt }) => closedAt === null).map(({ id }) => loadTable(referee, id))
}

/** A late player starts from 0, in the round that is open or else the next, and in the smallest team. */
export function joinLate(referee: Referee, tournamentId: number, name: string): void {
  write(referee, { step: message('steps.joins', { name: tidyName(name) }) }, () => {
    const playing = referee.store.all('entrants', { tournamentId, playing: true })
    const entrant = {
      ...enter(referee, tournamentId, name),
      team: smallestTeam(playing.map(({ team }) => team)),
    }
    referee.store.update('entrants', entrant.id, { team: entrant.team })
    const latest = roundsOf(referee.store, tournamentId).at(-1)
    if (latest) seatLatecomer(referee, latest.id, entrant)
  })
}

export type EntrantChange = Partial<Pick<Row<'entrants'>, 'playing' | Handicap>>

function describeChange(name: string, { playing }: EntrantChange): Message {
  if (playing === undefined) return message('steps.handicap', { name })
  return playing ? message('steps.comesBack', { name }) : message('steps.leaves', { name })
}

/** Leaving, coming back or a handicap. Closed rounds and their points stay as they are. */
export function changeEntrant(
  referee: Referee,
  tournamentId: number,
  playerId: number,
  change: EntrantChange,
): void {
  const { store } = referee
  const { playing, ...handicaps } = change
  write(referee, { step: describeChange(store.get('players', playerId).name, change) }, () => {
    const entrant = entrantOf(referee, tournamentId, playerId)
    store.update('entrants', entrant.id, change)
    checkPlaces(referee, tournamentId)
    const latest = roundsOf(store, tournamentId).at(-1)
    if (latest && playing && !entrant.playing)
      seatLatecomer(referee, latest.id, store.get('entrants', entrant.id))
    for (const record of openTables(referee, tournamentId)) {
      if (playing === false && record.round.masterId === playerId)
        store.update('rounds', record.round.id, {
          masterId: nextMaster(store.all('entrants', { tournamentId }), playerId),
        })
      const seat = record.seats.find((candidate) => candidate.playerId === playerId)
      if (!seat) continue
      // Someone who leaves after handing in still gets that round's points.
      if (![...record.sheets, ...record.uploads].some((sheet) => sheet.playerId === playerId))
        store.update('seats', seat.id, { playing })
      if (Object.keys(handicaps).length > 0)
        store.update('seats', seat.id, {
          options: { ...seat.options, ...handicapsOf(store.get('entrants', entrant.id)) },
        })
    }
    if (!latest || playing !== false) return
    const seat = seatsIn(store, latest.id).find((each) => each.playerId === playerId)
    evenTables(referee, latest.id)
    if (seat) tellIfLeftAlone(referee, seat.tableId)
  })
}

/** Everyone who has played outside a group, most recent first, and the last such tournament's table. */
export function rememberedPlayers({ store }: Referee): { known: string[]; lastTable: string[] } {
  const rows = recentPlayers(store)
  return {
    known: rows.map(({ name }) => name),
    lastTable: rows.filter(({ latest }) => latest === rows[0]?.latest).map(({ name }) => name),
  }
}
