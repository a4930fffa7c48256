import { computed } from 'vue'
import { api, ask, byId } from '../common/api.ts'
import { useTimeLeft } from '../common/clock.ts'
import { useLive } from '../common/live.ts'
import { shared } from '../common/shared.ts'
import { mostExtraIn, timedSeatsOf, type TimedSeat } from '../fair/more-time.ts'
import { routeId } from '../router.ts'
import { usePlace } from './place.ts'
import { useTable } from './table.ts'

/** The round in the address, with its timer. */
export const useRound = shared(() => {
  const { summary, hasTables } = usePlace()
  const { table } = useTable()
  const { data: room } = useLive(
    () => (hasTables.value || summary.value?.isFinal || routeId('roundId') ? summary.value?.id : undefined),
    (id) => ask(api.rounds[':id'].room.$get(byId(id))),
  )
  const round = computed(() => table.value?.round ?? room.value?.round)
  const timedSeats = computed(
    (): TimedSeat[] =>
      room.value?.tables.flatMap(({ moreTime }) => moreTime) ?? timedSeatsOf(table.value?.seats ?? []),
  )
  return {
    round,
    /** Each table's state, where the round has several or is the final. */
    room,
    sharesBoard: computed(() => Boolean(round.value?.sharedBoard)),
    timedSeats,
    /** Until the last player must stop. */
    timeLeft: useTimeLeft(
      () => round.value,
      () => mostExtraIn(timedSeats.value),
    ),
    /** For those who have no extra time. */
    usualTimeLeft: useTimeLeft(() => round.value),
  }
})
