import { InputError } from '../../../shared/input-error.ts'
import { message } from '../../../shared/messages/message.ts'
import { isInNoTournament, tournamentsOf } from '../../ledger/queries/players.ts'
import { playedTournaments } from '../../ledger/queries/records.ts'
import type { Row } from '../../ledger/rows.ts'
import type { Referee } from '../core/referee.ts'
import { write } from '../core/write.ts'
import {
  entrantOf,
  forgetIfIdle,
  isSameName,
  otherCalled,
  playerNamed,
  putOnRoster,
  tidyName,
} from './names.ts'
import { replacePlayers } from './replace.ts'

/** Correcting a name, merging two players and telling two apart are all this, with the answers given so far. */
export interface Renaming {
  name: string
  /** Where the name is being corrected. */
  tournamentId?: number
  /** That tournament's player is not the one who has played elsewhere under the old name. */
  isSomeoneElse?: boolean
  /** The player is the one who already has the new name. */
  isNamesake?: boolean
}

/** A player, in terms by which the game master can tell who that is. */
export interface KnownPlayer {
  name: string
  tournaments: number
  latest: Pick<Row<'tournaments'>, 'name' | 'startedAt'> | null
}

/** Until it is done, nothing has changed: call again with the answer. */
export type RenamingOutcome =
  { kind: 'done'; playerId: number } | { kind: 'has-played-elsewhere' | 'has-namesake'; known: KnownPlayer }

function describe({ store }: Referee, { id, name, groupId }: Row<'players'>, besides?: number): KnownPlayer {
  const played = playedTournaments(store, groupId, id).filter((tournament) => tournament.id !== besides)
  const [latest] = played
  return {
    name,
    tournaments: played.length,
    latest: latest ? { name: latest.name, startedAt: latest.startedAt } : null,
  }
}

function refuseOpponents(
  { store }: Referee,
  pair: [Row<'players'>, Row<'players'>],
  tournamentIds: number[],
): void {
  const met = tournamentIds.find((tournamentId) =>
    pair.every(({ id: playerId }) => store.find('entrants', { tournamentId, playerId })),
  )
  if (met === undefined) return
  const [{ name }, other] = pair
  throw new InputError(
    message('referee.bothPlayed', {
      name,
      other: other.name,
      tournament: store.get('tournaments', met).name,
    }),
  )
}

export function renamePlayer(referee: Referee, playerId: number, renaming: Renaming): RenamingOutcome {
  const { store } = referee
  const { tournamentId, isNamesake } = renaming
  const player = store.get('players', playerId)
  const name = tidyName(renaming.name)
  const namesake = otherCalled(referee, player, name)

  if (tournamentId !== undefined) {
    entrantOf(referee, tournamentId, playerId)
    if (namesake) refuseOpponents(referee, [player, namesake], [tournamentId])
    const known = describe(referee, player, tournamentId)
    if (renaming.isSomeoneElse === undefined && known.tournaments > 0 && !isSameName(name, player.name))
      return { kind: 'has-played-elsewhere', known }
  }
  const isSplit = tournamentId !== undefined && renaming.isSomeoneElse === true
  if (isSplit && isSameName(name, player.name))
    throw new InputError(message('referee.needsOwnName', { name }))

  const reached = isSplit ? [tournamentId] : tournamentsOf(store, playerId)
  if (namesake) {
    refuseOpponents(referee, [player, namesake], reached)
    const known = describe(referee, namesake)
    const isSomebody = known.tournaments > 0 || namesake.rosterPlace !== null
    if (isSomebody && !isNamesake) return { kind: 'has-namesake', known }
  }

  const names = { from: player.name, to: name }
  if (!namesake && !isSplit) {
    const step = message('steps.rename', names)
    write(referee, { step, tournamentId }, () => store.update('players', playerId, { name }))
    return { kind: 'done', playerId }
  }
  const step = isSplit ? message('steps.tellApart', names) : message('steps.merge', names)
  return write(referee, { step }, () => {
    const successor = playerNamed(referee, player.groupId, name)
    if (namesake && isInNoTournament(store, namesake.id) && namesake.rosterPlace === null)
      store.update('players', namesake.id, { name })
    for (const id of reached) replacePlayers(referee, id, new Map([[playerId, successor.id]]))
    if (player.rosterPlace !== null) putOnRoster(referee, successor)
    if (isSplit) forgetIfIdle(referee, playerId)
    else store.remove('players', playerId)
    return { kind: 'done', playerId: successor.id }
  })
}
