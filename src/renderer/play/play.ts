import { defineStore } from 'pinia'
import { computed } from 'vue'
import type { EntryView, SheetView } from '../../main/referee/table/table-view.ts'
import { families } from '../../shared/games/names.ts'
import { gameOf } from '../../shared/games/registry.ts'
import { reachesTable, reachesTournament } from '../../shared/ledger-change.ts'
import { api, ask, byId } from '../common/api.ts'
import { useTimeLeft } from '../common/clock.ts'
import { useLive } from '../common/live.ts'
import { dressPlayers } from '../common/players.ts'
import type { Player } from '../common/players.ts'
import { router } from '../router.ts'

export const steps = ['board', 'sheets', 'review', 'strikeout'] as const
export type Step = (typeof steps)[number]

/** The screens of a round with several tables. */
export type RoomStep = 'room' | 'seating'

export const racePath = (tournamentId: number): string => `/tournament/${tournamentId}`
export const stepPath = (tournamentId: number, tableId: number, step: Step): string =>
  `${racePath(tournamentId)}/table/${tableId}/${step}`

export const roomPath = (tournamentId: number, roundId: number, step: RoomStep = 'room'): string =>
  `${racePath(tournamentId)}/round/${roundId}/${step}`

const routeId = (name: string): number | undefined =>
  Number(router.currentRoute.value.params[name]) || undefined

/** The tournament and table in the address. Where it names no table, that is the first open one of its round, or of the latest. */
export const usePlay = defineStore('play', () => {
  const { data: tournament, error: tournamentError } = useLive(
    () => routeId('tournamentId'),
    (id) => ask(api.tournaments[':id'].$get(byId(id))),
    reachesTournament,
  )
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
  const hasTables = computed(() => (summary.value?.tables.length ?? 0) > 1)
  const { data: room } = useLive(
    () => (hasTables.value || routeId('roundId') ? summary.value?.id : undefined),
    (id) => ask(api.rounds[':id'].room.$get(byId(id))),
  )
  const { data: table, error: tableError } = useLive(
    () => tableId.value,
    (id) => ask(api.tables[':id'].$get(byId(id))),
    reachesTable,
  )
  const round = computed(() => table.value?.round ?? room.value?.round)
  const game = computed(() => gameOf(tournament.value?.family ?? families[0]))
  const { data: words } = useLive(
    () => (game.value.usesDictionary && table.value?.result ? table.value.id : undefined),
    (id) => ask(api.tables[':id'].words.$get(byId(id))),
    reachesTable,
  )

  const players = computed(() => dressPlayers(tournament.value?.players ?? []))
  const playersById = computed(() => new Map(players.value.map((each) => [each.id, each])))
  const player = (id: number): Player =>
    playersById.value.get(id) ?? {
      id,
      name: '',
      initials: '',
      colour: { '--hue': 0 },
    }
  const seats = computed(() => {
    const playing = table.value?.seats.filter((seat) => seat.playing) ?? []
    return playing.map(({ playerId, options }) => ({ ...options, player: player(playerId) }))
  })
  const sheets = computed((): SheetView[] => table.value?.sheets ?? [])
  const judged = computed(
    () =>
      new Map(
        table.value?.result?.players.flatMap(({ entries }) => entries).map((entry) => [entry.id, entry]),
      ),
  )
  const sources = computed(
    () =>
      new Map(
        sheets.value.flatMap((sheet) => sheet.entries.map((entry) => [entry.id, { sheet, entry }] as const)),
      ),
  )
  const isUnsure = ({ id }: EntryView): boolean => judged.value.get(id)?.verdict === 'unsure'

  function pathTo(step: Step | RoomStep | 'race', atTable = tableId.value ?? 0): string {
    const tournamentId = tournament.value?.id ?? 0
    if (step === 'room' || step === 'seating') return roomPath(tournamentId, summary.value?.id ?? 0, step)
    return step === 'race' ? racePath(tournamentId) : stepPath(tournamentId, atTable, step)
  }

  return {
    tournament,
    round,
    /** The round with its tables' scores, as the tournament lists it. */
    summary,
    hasTables,
    /** Each table's state, where the round has several. */
    room,
    sharesBoard: computed(() => Boolean(tournament.value?.arrangement.sharedBoard)),
    table,
    words,
    error: computed(() => tournamentError.value ?? tableError.value),
    game,
    /** "word" or "sum": for messages, and the class that an entry is written in. */
    noun: computed(() => game.value.terms.entry),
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
      sheets.value.filter(({ playerId, status, query }) => query || playerId === null || status !== 'read'),
    ),
    /** The ids of the table, its round and the tournament, as the routes take them. */
    atTable: computed(() => byId(tableId.value ?? 0)),
    inRound: computed(() => byId(round.value?.id ?? 0)),
    /** Whose undo applies: on the race screen and in the room, the whole tournament's. */
    place: computed(() => ({
      tournamentId: tournament.value?.id,
      ...(routeId('tableId') && { roundId: round.value?.id, tableId: tableId.value }),
    })),
    inTournament: computed(() => byId(tournament.value?.id ?? 0)),
    pathTo,
    go: (step: Step | RoomStep | 'race') => router.push(pathTo(step)),
  }
})
