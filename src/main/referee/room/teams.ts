import { InputError } from '../../../shared/input-error.ts'
import { message } from '../../../shared/messages/message.ts'
import { roundsOf, seatsAt, seatsIn } from '../../ledger/queries/play.ts'
import type { Row } from '../../ledger/rows.ts'
import type { Referee } from '../core/referee.ts'
import { write } from '../core/write.ts'
import { entrantOf } from '../players/names.ts'
import { seatAfreshAndTell } from './seating.ts'

const longestTeamName = 40

/** A name that differs from a known team's only in case is that team. Blank is none. */
function teamNamed(typed: string | null, known: (string | null)[]): string | null {
  const name = typed?.normalize().replace(/\s+/g, ' ').trim()
  if (!name) return null
  if (name.length > longestTeamName)
    throw new InputError(message('referee.teamNameTooLong', { most: longestTeamName }))
  return known.find((team) => team?.toLowerCase() === name.toLowerCase()) ?? name
}

const teamsIn = ({ store }: Referee, tournamentId: number): (string | null)[] =>
  store.all('entrants', { tournamentId }).map(({ team }) => team)

function setSeatTeam({ store }: Referee, { id, options }: Row<'seats'>, team: string | null): void {
  store.update('seats', id, { options: { ...options, team: team ?? undefined } })
}

export interface TeamChoice {
  playerId: number
  team: string | null
}

export function joinTeams(referee: Referee, tournamentId: number, choices: TeamChoice[]): void {
  const { store } = referee
  const latest = roundsOf(store, tournamentId).at(-1)
  const open = latest && !latest.isFinal ? latest.tables.filter(({ closedAt }) => closedAt === null) : []
  const seats = open.flatMap(({ id }) => seatsAt(store, id))
  for (const { playerId, team: typed } of choices) {
    const entrant = entrantOf(referee, tournamentId, playerId)
    const team = teamNamed(typed, teamsIn(referee, tournamentId))
    store.update('entrants', entrant.id, { team })
    for (const seat of seats) if (seat.playerId === playerId) setSeatTeam(referee, seat, team)
  }
}

/** From the open round on. Points that a team has won stay with it. */
export function setTeams(referee: Referee, tournamentId: number, choices: TeamChoice[]): void {
  write(referee, { step: message('steps.changeTeams') }, () => {
    joinTeams(referee, tournamentId, choices)
    const latest = roundsOf(referee.store, tournamentId).at(-1)
    const { seating } = referee.store.get('tournaments', tournamentId).arrangement
    if (latest && seating === 'teams') seatAfreshAndTell(referee, latest.id, seating)
  })
}

/** In every round, so that its points stay together. */
export function renameTeam(referee: Referee, tournamentId: number, from: string, typed: string): void {
  const { store } = referee
  const others = teamsIn(referee, tournamentId).filter((team) => team !== from)
  const team = teamNamed(typed, others)
  if (team === null) throw new InputError(message('referee.teamNeedsName'))
  if (others.includes(team)) throw new InputError(message('referee.teamNameTaken', { team }))
  write(referee, { step: message('steps.rename', { from, to: team }) }, () => {
    for (const { id } of store.all('entrants', { tournamentId, team: from }))
      store.update('entrants', id, { team })
    const seats = roundsOf(store, tournamentId).flatMap(({ id }) => seatsIn(store, id))
    for (const seat of seats) if (seat.options.team === from) setSeatTeam(referee, seat, team)
  })
}
