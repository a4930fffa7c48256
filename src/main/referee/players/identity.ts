import { InputError } from '../../../shared/input-error.ts'
import { playedTournaments } from '../../ledger/queries/history.ts'
import { undoneSteps } from '../../ledger/queries/play.ts'
import { forgetIdlePlayers, tournamentsNaming } from '../../ledger/queries/players.ts'
import type { Row } from '../../ledger/rows.ts'
import { edit } from '../core/edit.ts'
import type { Referee } from '../core/referee.ts'
import { write } from '../core/referee.ts'
import { entrantOf, isSameName, otherCalled, playerNamed, putOnRoster, tidyName } from './names.ts'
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
    `${name} and ${other.name} both played in “${store.get('tournaments', met).name}”, so they are two people, and each needs a name of their own.`,
  )
}

function handOver(referee: Referee, from: Row<'players'>, to: Row<'players'>, tournamentIds: number[]): void {
  const { store } = referee
  const ownAlready = tournamentsNaming(store, to.id)
  for (const tournamentId of tournamentIds) {
    // One of the two joined and was taken back, and Redo would now enter the same player twice.
    if (ownAlready.includes(tournamentId))
      for (const { id } of undoneSteps(store, tournamentId)) store.remove('steps', id)
    replacePlayers(referee, tournamentId, new Map([[from.id, to.id]]))
  }
}

/** Only a plain renaming is a step for Undo. A merge is taken back by telling apart, and the other way round. */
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
    throw new InputError(`Someone else needs a name of their own. Add an initial to ${name}.`)

  const reached = isSplit ? [tournamentId] : tournamentsNaming(store, playerId)
  if (namesake) {
    refuseOpponents(referee, [player, namesake], reached)
    const known = describe(referee, namesake)
    const isSomebody = known.tournaments > 0 || namesake.rosterPlace !== null
    if (isSomebody && !isNamesake) return { kind: 'has-namesake', known }
    if (!isSomebody) write(referee, () => store.update('players', namesake.id, { name }))
  } else if (!isSplit) {
    const work = (): void => store.update('players', playerId, { name })
    if (tournamentId === undefined) write(referee, work)
    else edit(referee, { tournamentId }, `Rename ${player.name}`, work)
    return { kind: 'done', playerId }
  }

  return write(referee, () => {
    const successor = playerNamed(referee, player.groupId, name)
    handOver(referee, player, successor, reached)
    if (player.rosterPlace !== null) putOnRoster(referee, successor)
    if (!isSplit) store.update('players', playerId, { rosterPlace: null })
    forgetIdlePlayers(store)
    return { kind: 'done', playerId: successor.id }
  })
}
