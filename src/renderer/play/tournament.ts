import { computed } from 'vue'
import { families } from '../../shared/games/names.ts'
import { gameOf } from '../../shared/games/registry.ts'
import { reachesTournament } from '../../shared/ledger-change.ts'
import { api, ask, byId } from '../common/api.ts'
import { useLive } from '../common/live.ts'
import { dressPlayers, type Player } from '../common/players.ts'
import { shared } from '../common/shared.ts'
import { routeId } from '../router.ts'

/** The tournament in the address, with its game and players. */
export const useTournament = shared(() => {
  const { data: tournament, error: tournamentError } = useLive(
    () => routeId('tournamentId'),
    (id) => ask(api.tournaments[':id'].$get(byId(id))),
    reachesTournament,
  )
  const game = computed(() => gameOf(tournament.value?.family ?? families[0]))
  const players = computed(() => dressPlayers(tournament.value?.players ?? []))
  const playersById = computed(() => new Map(players.value.map((player) => [player.id, player])))
  return {
    tournament,
    tournamentError,
    /** Its id, as the routes take it. */
    inTournament: computed(() => byId(tournament.value?.id ?? 0)),
    game,
    /** Chooses between sentences, and is the class that an entry is written in. */
    entryKind: computed((): 'word' | 'sum' => (game.value.usesDictionary ? 'word' : 'sum')),
    players,
    playerOf: (id: number): Player =>
      playersById.value.get(id) ?? { id, name: '', initials: '', colour: { '--hue': 0 } },
  }
})
