import { computed } from 'vue'
import { api, ask, byId } from '../common/api.ts'
import { useLive } from '../common/live.ts'
import { usePlace } from '../play/place.ts'
import { useTable } from '../play/table.ts'
import { useTournament } from '../play/tournament.ts'

/** The standings count a round from its reveal, though it stays open for disputes until the next begins. */
export function useRaceSoFar() {
  const { tournament } = useTournament()
  const { summary, hasTables } = usePlace()
  const { table } = useTable()
  const countsOpenRound = computed(
    () =>
      !hasTables.value &&
      table.value?.reveal === 'over' &&
      summary.value?.closedAt === null &&
      !table.value.problem,
  )
  const { data, error } = useLive(
    () => (countsOpenRound.value ? tournament.value?.id : undefined),
    (id) => ask(api.tournaments[':id']['so-far'].$get(byId(id))),
  )
  return {
    countsOpenRound,
    race: computed(() => (countsOpenRound.value && !error.value ? data.value : tournament.value)),
  }
}
