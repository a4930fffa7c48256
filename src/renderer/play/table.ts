import { computed } from 'vue'
import type { SheetView } from '../../main/referee/table/table-view.ts'
import { reachesTable } from '../../shared/ledger-change.ts'
import { api, ask, byId } from '../common/api.ts'
import { useLive } from '../common/live.ts'
import { shared } from '../common/shared.ts'
import { usePlace } from './place.ts'
import { useTournament } from './tournament.ts'

/** The table in the address, with its players and sheets. */
export const useTable = shared(() => {
  const { game, playerOf } = useTournament()
  const { tableId } = usePlace()
  const { data: table, error: tableError } = useLive(
    () => tableId.value,
    (id) => ask(api.tables[':id'].$get(byId(id))),
    reachesTable,
  )
  const { data: boardWords } = useLive(
    () => (game.value.usesDictionary && table.value?.result ? table.value.id : undefined),
    (id) => ask(api.tables[':id'].words.$get(byId(id))),
    reachesTable,
  )
  const seats = computed(() => {
    const playing = table.value?.seats.filter((seat) => seat.playing) ?? []
    return playing.map(({ playerId, options }) => ({ ...options, player: playerOf(playerId) }))
  })
  const sheets = computed((): SheetView[] => table.value?.sheets ?? [])
  return {
    table,
    tableError,
    boardWords,
    /** The players in this round, with and without their keys and sides. */
    seats,
    seated: computed(() => seats.value.map((seat) => seat.player)),
    sheets,
    /** Photos and sheets that are unread, in doubt or without a player. */
    pending: computed(() => [
      ...(table.value?.uploads ?? []),
      ...sheets.value.filter(
        ({ playerId, status, query }) => query || playerId === null || status !== 'read',
      ),
    ]),
  }
})
