import { hc } from 'hono/client'
import { computed, onScopeDispose, ref } from 'vue'
import type { ComputedRef, WritableComputedRef } from 'vue'
import type { PhoneSwitchRoutes } from '../../main/server/phones/switch.ts'
import { ask, byId } from '../common/api.ts'
import { command } from '../common/command.ts'
import { always, refreshAll, useLive } from '../common/live.ts'
import { shared } from '../common/shared.ts'
import { stayAwake } from '../common/stay-awake.ts'
import { usePlace } from '../play/place.ts'
import { useTournament } from '../play/tournament.ts'

const routes = hc<PhoneSwitchRoutes>('/ui/phones')

const usePhoneStatus = shared(() => useLive(always, () => ask(routes.index.$get())))

/** The link that phones open, while it is on for this tournament. */
export function usePhoneLink() {
  const { tournament } = useTournament()
  const { data: status } = usePhoneStatus()
  return {
    networks: computed(() => status.value?.networks),
    link: computed(() => {
      const link = status.value?.link
      return link && link.tournamentId === tournament.value?.id ? link : undefined
    }),
    switchOn: (address?: string): Promise<unknown> =>
      command(() => routes.index.$put({ json: { tournamentId: tournament.value?.id ?? 0, address } })),
    switchOff: (): Promise<unknown> => command(() => routes.index.$delete()),
    letCheckOwn: (checksOwn: boolean): Promise<unknown> =>
      command(() => routes.checking.$put({ json: { checksOwn } })),
    release: (playerId: number): Promise<unknown> =>
      command(() => routes.names[':id'].$delete(byId(playerId))),
    trust: (playerId: number): Promise<unknown> =>
      command(() => routes.names[':id'].trust.$put(byId(playerId))),
    letPlayOnPhone: (playerId: number, playsOnPhone: boolean): Promise<unknown> =>
      command(() =>
        routes.players[':id'].$put({
          ...byId(playerId),
          json: { tournamentId: tournament.value?.id ?? 0, playsOnPhone },
        }),
      ),
    renewCamera: (): Promise<unknown> => command(() => routes.camera.$post()),
  }
}

const chosenCode = ref<'own' | 'players'>()

/** Which of the two codes the window shows. The game master's can change the dice, so it is not put up for players. */
export function useWhoseCode(): WritableComputedRef<'own' | 'players'> {
  const { link } = usePhoneLink()
  const { hasTables } = usePlace()
  return computed({
    get: () => chosenCode.value ?? (hasTables.value || link.value?.claimedIds.length ? 'players' : 'own'),
    set: (whose) => (chosenCode.value = whose),
  })
}

/** An address as a picture of its QR code. */
export function useCode(url: () => string | undefined): ComputedRef<string | undefined> {
  const { data } = useLive(url, (url) => ask(routes.code.$get({ query: { url } })))
  return computed(() => data.value && `data:image/svg+xml,${encodeURIComponent(data.value.svg)}`)
}

/** On every screen, since a computer that falls asleep cuts the phones off. */
export function stayAwakeForPhones(): void {
  const { data: status } = usePhoneStatus()
  stayAwake(() => Boolean(status.value?.link))
}

/** No event tells of a network that comes or goes, or of a phone that joins. */
export function watchPhones(): void {
  void refreshAll()
  const looking = setInterval(() => void refreshAll(), 1500)
  onScopeDispose(() => clearInterval(looking))
}
