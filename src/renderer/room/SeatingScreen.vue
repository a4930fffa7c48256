<script setup lang="ts">
import { computed, ref } from 'vue'
import type { Move } from '../../main/referee/room/moves.ts'
import { seatingLabels, type SeatingMethod } from '../../shared/tournament/arrangement.ts'
import { api, byId } from '../common/api.ts'
import { command } from '../common/command.ts'
import { confirmFirst } from '../common/confirm.ts'
import KeyButton from '../common/KeyButton.vue'
import NextBar from '../common/NextBar.vue'
import { useNotices } from '../common/notices.ts'
import type { Player } from '../common/players.ts'
import { say, t } from '../common/words.ts'
import { usePlace } from '../play/place.ts'
import { useRound } from '../play/round.ts'
import { useTournament } from '../play/tournament.ts'
import { useDownload } from '../reports/download.ts'
import { paper } from '../reports/paper.ts'
import MoveBoard from './MoveBoard.vue'
import TeamsDialog from './TeamsDialog.vue'

const { tournament, inTournament, players, playerOf } = useTournament()
const { summary, inRound, goTo } = usePlace()
const { round, room } = useRound()
const { isBusy, download } = useDownload()
const isEditingTeams = ref(false)
const newcomer = ref('')

const tables = computed(() => room.value?.tables ?? [])
const groups = computed(() =>
  tables.value.map((table) => ({
    ...table,
    label: t('room.table', { number: table.number }),
    players: table.playerIds.map(playerOf),
    isLocked: table.stage === 'closed',
  })),
)
const teams = computed(() => new Map(tournament.value?.players.map(({ id, team }) => [id, team])))
const tableOf = (playerId: number) => tables.value.find(({ playerIds }) => playerIds.includes(playerId))
const away = computed(() => players.value.filter(({ id }) => !tableOf(id)))
const takesArrivals = computed(
  () =>
    summary.value === tournament.value?.rounds.at(-1) &&
    summary.value?.closedAt === null &&
    !summary.value.isFinal,
)
const methods = computed(() => {
  const isLater = (round.value?.number ?? 1) > 1
  const offered: (SeatingMethod | false)[] = [
    'random',
    isLater && 'mix',
    isLater && 'standings',
    isLater && 'keep',
    [...teams.value.values()].some(Boolean) && 'teams',
  ]
  return tables.value.some(({ hasBegun }) => !hasBegun) ? offered.filter((method) => method !== false) : []
})

/** Their sheets go with them, and change who strikes out whom. */
async function move(json: Move, ...players: Player[]): Promise<void> {
  const writer = players.find(({ id }) => !tableOf(id)?.missingIds.includes(id))
  const question = writer && {
    title: t('room.moveWriter', { name: writer.name }),
    text: t('room.moveWriterText', { name: writer.name }),
    yes: t('room.moveThem'),
    no: t('room.leaveThem'),
  }
  if (!question || (await confirmFirst(question)))
    await command(() => api.rounds[':id'].moves.$post({ ...inRound.value, json }))
}

const reseat = (method: SeatingMethod): unknown =>
  command(() => api.rounds[':id'].seating.$post({ ...inRound.value, json: { method } }))

const sitOut = ({ id: playerId }: Player): unknown =>
  command(() =>
    api.tables[':id'].sitting.$put({
      ...byId(tableOf(playerId)?.id ?? 0),
      json: { playerId, playing: false },
    }),
  )

function leave({ id }: Player): unknown {
  const param = { ...inTournament.value.param, playerId: String(id) }
  return command(() =>
    api.tournaments[':id'].players[':playerId'].$patch({ param, json: { playing: false } }),
  )
}

function tellTable(player?: Player): void {
  const table = player && tableOf(player.id)
  if (table) useNotices().tell(t('room.sitsAt', { name: player.name, table: table.number }))
}

async function arrive(player: Player): Promise<void> {
  const json = { playerId: player.id }
  if (await command(() => api.rounds[':id'].arrivals.$post({ ...inRound.value, json }))) tellTable(player)
}

async function join(): Promise<void> {
  const json = { name: newcomer.value }
  if (!(await command(() => api.tournaments[':id'].players.$post({ ...inTournament.value, json })))) return
  if (newcomer.value === json.name) newcomer.value = ''
  tellTable(players.value.at(-1))
}

const print = (): unknown => download(`/ui/reports/rounds/${round.value?.id}/seating?paper=${paper.value}`)
</script>

<template>
  <main v-if="room" class="screen">
    <h1 class="unseen">{{ t('room.seating') }}</h1>
    <div v-if="methods.length > 0" class="row" role="group" :aria-label="t('room.seatAgain')">
      <strong>{{
        tables.some(({ hasBegun }) => hasBegun) ? t('room.seatWaitingAgain') : t('room.seatAllAgain')
      }}</strong>
      <button v-for="method in methods" :key="method" class="small" @click="reseat(method)">
        {{ say(seatingLabels[method]) }}
      </button>
    </div>
    <MoveBoard
      :groups
      :new-group="t('room.toNewTable')"
      @move="(player, to) => move({ playerId: player.id, tableId: to?.id ?? null }, player)"
      @swap="(one, other) => move({ playerId: one.id, swapWith: other.id }, one, other)"
    >
      <template #tools>
        <form v-if="takesArrivals" class="row" @submit.prevent="join">
          <input v-model="newcomer" :aria-label="t('room.latePlayer')" :placeholder="t('room.latePlayer')" />
          <button>{{ t('room.join') }}</button>
        </form>
      </template>
      <template #picked="{ player }">
        <button class="small" @click="sitOut(player)">{{ t('room.sitsOut') }}</button>
        <button class="small" @click="leave(player)">{{ t('room.hasLeft') }}</button>
      </template>
      <template #heading="{ group }">
        <h2>
          {{ group.label }}
          <span v-if="group.hasBegun" class="hint">{{
            group.isLocked ? t('room.isClosed') : t('room.hasBegun')
          }}</span>
        </h2>
      </template>
      <template #note="{ player }">
        <span class="hint team">{{ teams.get(player.id) }}</span>
      </template>
    </MoveBoard>
    <section v-if="away.length > 0 && takesArrivals" class="row away" :aria-label="t('room.away')">
      <strong>{{ t('room.awayList') }}</strong>
      <button v-for="player in away" :key="player.id" class="small" @click="arrive(player)">
        {{ t('room.seatPlayer', { name: player.name }) }}
      </button>
    </section>
  </main>
  <NextBar>
    <KeyButton press="t" @act="isEditingTeams = true">{{ t('room.openTeams') }}</KeyButton>
    <KeyButton press="p" :disabled="isBusy" @act="print">{{ t('room.saveSeating') }}</KeyButton>
    <template #next>
      <KeyButton class="primary" press="Enter" @act="goTo('room')">{{ t('room.backToRoom') }}</KeyButton>
    </template>
  </NextBar>
  <TeamsDialog v-if="isEditingTeams" @close="isEditingTeams = false" />
</template>

<style scoped>
main {
  --behind: var(--table);
  --group-width: 14.5rem;
}

h2 {
  display: flex;
  align-items: baseline;
  justify-content: space-between;
  padding-inline: 0.5rem;
}

.team {
  flex: none;
  max-width: 30%;
  overflow: hidden;
  font-size: 0.75rem;
  text-overflow: ellipsis;
}

.away {
  margin-top: 0.8rem;
}
</style>
