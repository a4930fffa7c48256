import { hc } from 'hono/client'
import { computed, onScopeDispose } from 'vue'
import type { PhoneSwitchRoutes } from '../../main/server/phones/switch.ts'
import { ask } from '../common/api.ts'
import { command } from '../common/command.ts'
import { always, refreshAll, useLive } from '../common/live.ts'
import { stayAwake } from '../common/stay-awake.ts'
import { usePlay } from '../play/play.ts'

const routes = hc<PhoneSwitchRoutes>('/ui/phones').index

/** The link that phones open, while it is on for this tournament. */
export function usePhoneLink() {
  const play = usePlay()
  const { data: status } = useLive(always, () => ask(routes.$get()))
  return {
    networks: computed(() => status.value?.networks),
    link: computed(() => {
      const link = status.value?.link
      return link && link.tournamentId === play.tournament?.id ? link : undefined
    }),
    switchOn: (address?: string): Promise<unknown> =>
      command(() => routes.$put({ json: { tournamentId: play.tournament?.id ?? 0, address } })),
    switchOff: (): Promise<unknown> => command(() => routes.$delete()),
  }
}

/** On every screen, since a computer that falls asleep cuts the phones off. */
export function stayAwakeForPhones(): void {
  const { data: status } = useLive(always, () => ask(routes.$get()))
  stayAwake(() => Boolean(status.value?.link))
}

/** No event tells of a network that comes or goes. */
export function watchNetworks(): void {
  const looking = setInterval(() => void refreshAll(), 3000)
  onScopeDispose(() => clearInterval(looking))
}
