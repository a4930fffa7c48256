import type { GroupView } from '../../main/referee/groups/groups.ts'
import { api, ask } from '../common/api.ts'
import { always, useLive, type Live } from '../common/live.ts'

export const useGroups = (): Live<GroupView[]> => useLive(always, () => ask(api.groups.$get()))

/** The Players screen: a player's history, or with none a group's league. */
export const playersPath = (groupId: number | null, playerId?: number): string =>
  `/players${playerId ? `/${playerId}` : ''}${groupId ? `?group=${groupId}` : ''}`
