import { computed } from 'vue'
import { byId } from '../common/api.ts'
import { shared } from '../common/shared.ts'
import { routeId, router } from '../router.ts'
import { racePath, roomPath, stepPath, type RoomStep, type Step } from './paths.ts'
import { useTournament } from './tournament.ts'

/** Where in the tournament the address is. If it names no table, that is the first open one of its round, or of the latest. */
export const usePlace = shared(() => {
  const { tournament } = useTournament()
  const summary = computed(() => {
    const rounds = tournament.value?.rounds ?? []
    const [roundId, tableId] = [routeId('roundId'), routeId('tableId')]
    if (!roundId && !tableId) return rounds.at(-1)
    return rounds.find(({ id, tables }) => id === roundId || tables.some((table) => table.id === tableId))
  })
  const tableId = computed(() => {
    const tables = summary.value?.tables ?? []
    return routeId('tableId') ?? (tables.find(({ closedAt }) => closedAt === null) ?? tables[0])?.id
  })

  function pathTo(step: Step | RoomStep | 'race', atTable = tableId.value ?? 0): string {
    const tournamentId = tournament.value?.id ?? 0
    if (step === 'room' || step === 'seating') return roomPath(tournamentId, summary.value?.id ?? 0, step)
    return step === 'race' ? racePath(tournamentId) : stepPath(tournamentId, atTable, step)
  }

  return {
    /** The round with its tables' scores, as the tournament lists it. */
    summary,
    hasTables: computed(() => (summary.value?.tables.length ?? 0) > 1),
    tableId,
    /** The ids of the table and its round, as the routes take them. */
    atTable: computed(() => byId(tableId.value ?? 0)),
    inRound: computed(() => byId(summary.value?.id ?? 0)),
    /** On the race screen and in the room, it is the whole tournament. */
    place: computed(() => ({
      tournamentId: tournament.value?.id,
      ...(routeId('tableId') && { roundId: summary.value?.id, tableId: tableId.value }),
    })),
    pathTo,
    goTo: (step: Step | RoomStep | 'race') => router.push(pathTo(step)),
  }
})
