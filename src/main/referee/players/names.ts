import { InputError } from '../../../shared/input-error.ts'
import { message } from '../../../shared/messages/message.ts'
import { isInNoTournament, lastRosterPlace } from '../../ledger/queries/players.ts'
import type { Row } from '../../ledger/rows.ts'
import type { Referee } from '../core/referee.ts'

export const longestName = 60

export const isSameName = (a: string, b: string): boolean => a.toLowerCase() === b.toLowerCase()

/** By the alphabet of the window's language, which in Spanish has Ñ after N. */
export function byName({ words }: Referee): (a: { name: string }, b: { name: string }) => number {
  const { compare } = new Intl.Collator(words.locale, { numeric: true })
  return (a, b) => compare(a.name, b.name)
}

export function tidyName(typed: string, whose: 'player' | 'group' = 'player'): string {
  const name = typed.normalize().replace(/\s+/g, ' ').trim()
  if (name === '')
    throw new InputError(
      whose === 'player' ? message('referee.playerNeedsName') : message('referee.groupNeedsName'),
    )
  if (name.length > longestName)
    throw new InputError(message('referee.nameTooLong', { start: name.slice(0, 20), most: longestName }))
  return name
}

export const playerCalled = (
  { store }: Referee,
  groupId: number | null,
  name: string,
): Row<'players'> | undefined =>
  store.all('players', { groupId }).find((player) => isSameName(player.name, name))

/** Someone else in this player's group who has the name. */
export const otherCalled = (
  { store }: Referee,
  { id, groupId }: Row<'players'>,
  name: string,
): Row<'players'> | undefined =>
  store.all('players', { groupId }).find((other) => other.id !== id && isSameName(other.name, name))

/** Within a group, a name stands for the same player from one tournament to the next. A new name joins the roster. */
export function playerNamed(referee: Referee, groupId: number | null, typed: string): Row<'players'> {
  const { store } = referee
  const name = tidyName(typed)
  const known = playerCalled(referee, groupId, name)
  if (known) return known
  const id = store.insert('players', { name, groupId, rosterPlace: null })
  putOnRoster(referee, store.get('players', id))
  return store.get('players', id)
}

export function putOnRoster({ store }: Referee, { id, groupId, rosterPlace }: Row<'players'>): void {
  if (groupId === null) return
  store.update('players', id, {
    rosterPlace: rosterPlace ?? lastRosterPlace(store, groupId) + 1,
    isGuest: false,
  })
}

export function entrantOf({ store }: Referee, tournamentId: number, playerId: number): Row<'entrants'> {
  const entrant = store.find('entrants', { tournamentId, playerId })
  if (!entrant) throw new InputError(message('referee.notInTournament'))
  return entrant
}

/** Part of a step. A player who is in no tournament, and was put on no list, is nobody. */
export function forgetIfIdle({ store }: Referee, playerId: number): void {
  const { rosterPlace, isGuest } = store.get('players', playerId)
  if ((rosterPlace === null || isGuest) && isInNoTournament(store, playerId))
    store.remove('players', playerId)
}

export const sameNameTwice = (name: string): InputError =>
  new InputError(message('referee.sameNameTwice', { name }))
