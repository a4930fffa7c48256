import { defineStore } from 'pinia'
import { computed } from 'vue'
import type { EntryView, SheetView } from '../../main/referee/table/table-view.ts'
import { api, ask, byId } from '../common/api.ts'
import { useTimeLeft } from '../common/clock.ts'
import { useLive } from '../common/live.ts'
import { dressPlayers } from '../common/players.ts'
import type { Player } from '../common/players.ts'
import { router } from '../router.ts'

export const steps = ['board', 'sheets', 'review', 'strikeout'] as const
export type Step = (typeof steps)[number]

export const racePath = (tournamentId: number): string => `/tournament/${tournamentId}`
export const stepPath = (tournamentId: number, roundId: number, step: Step): string =>
  `${racePath(tournamentId)}/round/${roundId}/${step}`

const routeId = (name: string): number | undefined =>
  Number(router.currentRoute.value.params[name]) || undefined

/** The tournament and round in the address. On the race screen, the round is the latest. */
export const usePlay = defineStore('play', () => {
  const { data: tournament, error: tournamentError } = useLive(
    () => routeId('tournamentId'),
    (id) => ask(api.tournaments[':id'].$get(byId(id))),
  )
  const roundId = computed(() => routeId('roundId') ?? tournament.value?.rounds.at(-1)?.id)
  const { data: round, error: roundError } = useLive(
    () => roundId.value,
    (id) => ask(api.rounds[':id'].$get(byId(id))),
  )
  const isBoggle = computed(() => tournament.value?.family !== 'foggle')
  const { data: words } = useLive(
    () => (isBoggle.value && round.value?.result ? round.value.id : undefined),
    (id) => ask(api.rounds[':id'].words.$get(byId(id))),
  )

  const players = computed(() => dressPlayers(tournament.value?.players ?? []))
  const player = (id: number): Player =>
    players.value.find((candidate) => candidate.id === id) ?? {
      id,
      name: '',
      initials: '',
      colour: { '--hue': 0 },
    }
  const seats = computed(() => {
    const playing = round.value?.seats.filter((seat) => seat.playing) ?? []
    return playing.map(({ playerId, options }) => ({ ...options, player: player(playerId) }))
  })
  const sheets = computed((): SheetView[] => round.value?.sheets ?? [])
  const judged = computed(
    () =>
      new Map(
        round.value?.result?.players.flatMap(({ entries }) => entries).map((entry) => [entry.id, entry]),
      ),
  )
  const sources = computed(
    () =>
      new Map(
        sheets.value.flatMap((sheet) => sheet.entries.map((entry) => [entry.id, { sheet, entry }] as const)),
      ),
  )
  const isUnsure = ({ id }: EntryView): boolean => judged.value.get(id)?.verdict === 'unsure'

  function pathTo(step: Step | 'race'): string {
    const tournamentId = tournament.value?.id ?? 0
    return step === 'race' ? racePath(tournamentId) : stepPath(tournamentId, roundId.value ?? 0, step)
  }

  return {
    tournament,
    round,
    words,
    error: computed(() => tournamentError.value ?? roundError.value),
    isBoggle,
    /** "word" or "sum", for messages. */
    noun: computed(() => (isBoggle.value ? 'word' : 'sum')),
    timeLeft: useTimeLeft(() => round.value),
    players,
    player,
    /** The players in this round, with and without their keys and sides. */
    seats,
    seated: computed(() => seats.value.map((seat) => seat.player)),
    sheets,
    /** Verdicts by entry id. */
    judged,
    /** Entries and their sheets by entry id. */
    sources,
    isUnsure,
    unsureCount: computed(
      () => [...judged.value.values()].filter(({ verdict }) => verdict === 'unsure').length,
    ),
    /** Sheets that are unread or have no player. */
    pending: computed(() =>
      sheets.value.filter(({ playerId, status }) => playerId === null || status !== 'read'),
    ),
    /** The round's and the tournament's ids, as the routes take them. */
    inRound: computed(() => byId(roundId.value ?? 0)),
    inTournament: computed(() => byId(tournament.value?.id ?? 0)),
    pathTo,
    go: (step: Step | 'race') => router.push(pathTo(step)),
  }
})
