import { computed, watch } from 'vue'
import { useRoute, useRouter } from 'vue-router'
import { api, ask } from '../common/api.ts'
import { command } from '../common/command.ts'
import { glanceMilliseconds } from '../common/glance.ts'
import { isHeld } from '../common/holds.ts'
import { sending } from '../sheets/hand-in.ts'
import { usePhoneLink } from '../sheets/phone-link.ts'
import { mayRevealUnasked, unsettledAt } from './next-move.ts'
import { useNextStep } from './next-step.ts'
import { usePlace } from './place.ts'
import { useTable } from './table.ts'
import { useTournament } from './tournament.ts'

/** Takes the window to the step that the round has got to, unless the game master has gone to look at another. */
export function useMovingOn(): void {
  const [route, router] = [useRoute(), useRouter()]
  const { inTournament } = useTournament()
  const { atTable, pathTo } = usePlace()
  const { table } = useTable()
  const { due } = useNextStep()
  const { link } = usePhoneLink()

  const mayGo = computed(() => {
    if (isHeld.value || sending.value > 0 || !table.value) return false
    // Only a new round goes back to its timer.
    if (due.value === 'board') return !route.params.tableId
    if (due.value !== 'strikeout' || table.value.reveal !== 'waiting') return true
    // A player's phone can hand in a second page only until the reveal.
    return mayRevealUnasked(table.value) && !link.value?.claimedIds.length
  })

  let isFollowing = false
  let lastPath: string | undefined
  watch(
    [() => route.path, () => due.value && pathTo(due.value), mayGo],
    ([path, duePath], _, onCleanup) => {
      if (!duePath) return
      // With an hourglass, the game master is at the photo before the round is.
      const isThere = path === duePath || (due.value === 'board' && path === pathTo('sheets'))
      isFollowing = isThere || (isFollowing && path === lastPath)
      lastPath = path
      if (isThere || !isFollowing || !mayGo.value) return
      // The last answer is seen to be taken before its card goes.
      const pause = path === pathTo('review') ? glanceMilliseconds : 0
      const moving = setTimeout(() => void router.push(duePath), pause)
      onCleanup(() => clearTimeout(moving))
    },
    { immediate: true },
  )

  // No next round will close the one that wins.
  watch(table, async (now, before) => {
    const hasEnded = now && now.id === before?.id && before.reveal === 'playing' && now.reveal === 'over'
    if (!hasEnded || now.closedAt !== null || unsettledAt(now)) return
    const closing = { ...atTable.value, json: { provisionally: false } }
    const soFar = await ask(api.tournaments[':id']['so-far'].$get(inTournament.value)).catch(() => undefined)
    if (soFar?.standings.winners.length) await command(() => api.tables[':id'].close.$post(closing))
  })
}
