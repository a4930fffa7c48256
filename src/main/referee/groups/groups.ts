import type { Family } from '../../../shared/games/names.ts'
import { InputError } from '../../../shared/input-error.ts'
import { limits } from '../../../shared/limits.ts'
import { message } from '../../../shared/messages/message.ts'
import { parsePlayers } from '../../files/players.ts'
import { latestTournamentId, playedTournaments } from '../../ledger/queries/records.ts'
import { rosterOf } from '../../ledger/queries/players.ts'
import type { Row } from '../../ledger/rows.ts'
import type { Referee } from '../core/referee.ts'
import { write } from '../core/write.ts'
import {
  byName,
  forgetIfIdle,
  isSameName,
  longestName,
  playerCalled,
  playerNamed,
  putOnRoster,
  sameNameTwice,
  tidyName,
} from '../players/names.ts'
import { replacePlayers } from '../players/replace.ts'

export interface GroupView extends Row<'groups'> {
  members: Pick<Row<'players'>, 'id' | 'name'>[]
  tournaments: number
  /** The games that it has played, the latest first. */
  families: Family[]
  /** The newest tournament of all is this group's. */
  playedLast: boolean
}

export function listGroups(referee: Referee): GroupView[] {
  const { store } = referee
  const latestId = latestTournamentId(store)
  return store
    .all('groups')
    .sort(byName(referee))
    .map((group) => {
      const played = playedTournaments(store, group.id)
      return {
        ...group,
        members: rosterOf(store, group.id).map(({ id, name }) => ({ id, name })),
        tournaments: played.length,
        families: [...new Set(played.map(({ family }) => family))],
        playedLast: played.some(({ id }) => id === latestId),
      }
    })
}

const groupCalled = ({ store }: Referee, name: string): Row<'groups'> | undefined =>
  store.all('groups').find((group) => isSameName(group.name, name))

function freeGroupName(referee: Referee, typed: string, ownId?: number): string {
  const name = tidyName(typed, 'group')
  const namesake = groupCalled(referee, name)
  if (namesake && namesake.id !== ownId)
    throw new InputError(message('referee.groupNameTaken', { name: namesake.name }))
  return name
}

export const addGroup = (referee: Referee, typed: string): number =>
  referee.store.insert('groups', { name: freeGroupName(referee, typed) })

export const groupNamed = (referee: Referee, typed: string): number =>
  groupCalled(referee, tidyName(typed, 'group'))?.id ?? addGroup(referee, typed)

export interface GroupChange {
  name: string
  /** Names to add to the roster, as typed or pasted. */
  joining: string
  /** They leave the roster, and keep their history. */
  leavingIds: number[]
}

/** Makes a new group where no id is given. */
export function saveGroup(
  referee: Referee,
  id: number | null,
  { name, joining, leavingIds }: GroupChange,
): number {
  const { store } = referee
  return write(referee, { step: message('steps.saveGroup', { name }) }, () => {
    const groupId = id ?? addGroup(referee, name)
    store.update('groups', groupId, { name: freeGroupName(referee, name, groupId) })
    const before = rosterOf(store, groupId)
    for (const member of before)
      if (leavingIds.includes(member.id)) store.update('players', member.id, { rosterPlace: null })
    for (const typed of parsePlayers(joining)) {
      const known = playerCalled(referee, groupId, tidyName(typed))
      if (known && known.rosterPlace !== null) throw sameNameTwice(known.name)
      putOnRoster(referee, playerNamed(referee, groupId, typed))
    }
    if (rosterOf(store, groupId).length > Math.max(limits.playersInRoom, before.length))
      throw new InputError(message('referee.groupIsFull', { most: limits.playersInRoom }))
    for (const member of before) if (leavingIds.includes(member.id)) forgetIfIdle(referee, member.id)
    return groupId
  })
}

/** "Bob (Chess club)" where another Bob has no group, so that deleting a group merges nobody. */
function nameOutside(referee: Referee, name: string, group: string): string {
  let candidate = name
  for (let attempt = 1; playerCalled(referee, null, candidate); attempt++) {
    const mark = ` (${group.slice(0, 20).trim()}${attempt > 1 ? ` ${attempt}` : ''})`
    candidate = name.slice(0, longestName - mark.length) + mark
  }
  return candidate
}

/** Its tournaments stay, in no group. */
export function deleteGroup(referee: Referee, groupId: number): void {
  const { store } = referee
  const group = store.get('groups', groupId)
  write(referee, { step: message('steps.deleteGroup', { name: group.name }) }, () => {
    for (const { id, name } of store.all('players', { groupId })) {
      store.update('players', id, {
        name: nameOutside(referee, name, group.name),
        groupId: null,
        rosterPlace: null,
      })
      forgetIfIdle(referee, id)
    }
    for (const { id } of store.all('tournaments', { groupId }))
      store.update('tournaments', id, { groupId: null })
    store.remove('groups', groupId)
  })
}

const entrantsOf = ({ store }: Referee, tournamentId: number): Row<'players'>[] =>
  store.all('entrants', { tournamentId }).map(({ playerId }) => store.get('players', playerId))

/** Whom a move would take for players of that group, and who would be new to it. */
export function previewMove(
  referee: Referee,
  tournamentId: number,
  groupId: number | null,
): { known: string[]; added: string[] } {
  const there = referee.store.all('players', { groupId })
  const { known = [], added = [] } = Object.groupBy(
    entrantsOf(referee, tournamentId).map(({ name }) => name),
    (name) => (there.some((player) => isSameName(player.name, name)) ? 'known' : 'added'),
  )
  return { known, added }
}

/** Into a group, or with null out of any. Each player becomes the one there who has their name. */
export function moveTournament(referee: Referee, tournamentId: number, groupId: number | null): void {
  const { store } = referee
  if (store.get('tournaments', tournamentId).groupId === groupId) return
  const step =
    groupId === null
      ? message('steps.moveOutOfGroup')
      : message('steps.moveToGroup', { name: store.get('groups', groupId).name })
  write(referee, { step }, () => {
    const replacements = entrantsOf(referee, tournamentId).map(({ id, name }) => {
      const known = playerCalled(referee, groupId, name)
      const successor = known ?? playerNamed(referee, groupId, name)
      if (!known && groupId !== null) store.update('players', successor.id, { isGuest: true })
      return [id, successor.id] as const
    })
    replacePlayers(referee, tournamentId, new Map(replacements))
    store.update('tournaments', tournamentId, { groupId })
    for (const [id] of replacements) forgetIfIdle(referee, id)
  })
}
