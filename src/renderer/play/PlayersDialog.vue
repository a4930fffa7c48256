<script setup lang="ts">
import { computed, ref } from 'vue'
import type { EntrantChange } from '../../main/referee/tournament/players.ts'
import { api, byId } from '../common/api.ts'
import AppDialog from '../common/AppDialog.vue'
import { command } from '../common/command.ts'
import PlayerChip from '../common/PlayerChip.vue'
import { t } from '../common/words.ts'
import HandicapCells from '../fair/HandicapCells.vue'
import { useGroups } from '../groups/groups.ts'
import RenamingDialog from '../players/RenamingDialog.vue'
import { sendRenaming, type RenamingInHand } from '../players/renaming.ts'
import SavedInput from '../setup/SavedInput.vue'
import { useRound } from './round.ts'
import { useTable } from './table.ts'
import { useTournament } from './tournament.ts'

const { tournament, inTournament, game, playerOf } = useTournament()
const { round, room } = useRound()
const { table: currentTable } = useTable()
const isTimed = computed(() => round.value?.rules.timed ?? true)
const strikesOut = computed(() => game.value.usesDictionary && (round.value?.rules.sharedCancel ?? true))
const newcomer = ref('')
// Bumped after each change, so that a refused one does not stay in its field.
const edits = ref(0)

function seatOf(playerId: number): { tableId: number; playing: boolean } | undefined {
  const table = room.value?.tables.find(({ playerIds, awayIds }) =>
    [...playerIds, ...awayIds].includes(playerId),
  )
  if (table) return { tableId: table.id, playing: table.playerIds.includes(playerId) }
  return currentTable.value?.seats.find((seat) => seat.playerId === playerId)
}
const { data: groups } = useGroups()
const absentees = computed(() =>
  groups.value
    ?.find(({ id }) => id === tournament.value?.groupId)
    ?.members.filter(({ id }) => !tournament.value?.players.some((player) => player.id === id)),
)

const fieldOf = (event: Event): HTMLInputElement => event.target as HTMLInputElement

async function change(playerId: number, json: EntrantChange): Promise<void> {
  const param = { ...inTournament.value.param, playerId: String(playerId) }
  if (!(await command(() => api.tournaments[':id'].players[':playerId'].$patch({ param, json }))))
    edits.value++
}

const renaming = ref<RenamingInHand>()

async function rename(player: RenamingInHand['player'], name: string): Promise<void> {
  const answers = { name, tournamentId: tournament.value?.id }
  const outcome = await sendRenaming(player.id, answers)
  if (!outcome) edits.value++
  else if (outcome.kind !== 'done') renaming.value = { player, answers, question: outcome }
}

function endRenaming(): void {
  renaming.value = undefined
  edits.value++
}

async function sit(playerId: number, playing: boolean): Promise<void> {
  const json = { playerId, playing }
  const atTable = byId(seatOf(playerId)?.tableId ?? 0)
  if (!(await command(() => api.tables[':id'].sitting.$put({ ...atTable, json })))) edits.value++
}

async function join(): Promise<void> {
  const json = { name: newcomer.value }
  if (await command(() => api.tournaments[':id'].players.$post({ ...inTournament.value, json })))
    newcomer.value = ''
}
</script>

<template>
  <AppDialog :title="t('play.players')" width="56rem">
    <form class="row" @submit.prevent="join">
      <input
        v-model="newcomer"
        class="grow"
        :aria-label="t('play.lateName')"
        :placeholder="t('play.lateName')"
        :list="absentees?.length ? 'absentees' : undefined"
        autofocus
      />
      <datalist id="absentees">
        <option v-for="{ id, name } in absentees" :key="id" :value="name" />
      </datalist>
      <button>{{ t('play.join') }}</button>
    </form>
    <p class="hint">{{ t('play.lateHint') }}</p>
    <table :key="edits">
      <thead>
        <tr>
          <th>{{ t('play.clockwise') }}</th>
          <th>{{ t('play.playsRound', { number: round?.number ?? '' }) }}</th>
          <th v-if="game.usesDictionary">{{ t('play.ownShortestWord') }}</th>
          <th v-if="isTimed">{{ t('fair.extraMinutes') }}</th>
          <th v-if="strikesOut" :title="t('fair.aboutKeepsShared')">{{ t('fair.keepsShared') }}</th>
          <th>
            <span class="unseen">{{ t('play.leaving') }}</span>
          </th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="({ id, name, playing, minLength }, seat) in tournament?.players" :key="id">
          <td>
            <div class="row">
              <PlayerChip :player="playerOf(id)" brief />
              <SavedInput
                class="grow"
                :value="name"
                :aria-label="t('play.nameOf', { name })"
                :save="(text) => rename({ id, name }, text)"
              />
            </div>
          </td>
          <td>
            <input
              v-if="seatOf(id)"
              type="checkbox"
              :checked="seatOf(id)?.playing"
              :aria-label="t('play.playsThisRound', { name })"
              @change="sit(id, fieldOf($event).checked)"
            />
            <span v-else class="hint">{{
              round?.isFinal ? t('play.notInFinal') : t('play.joinedLater')
            }}</span>
          </td>
          <td v-if="game.usesDictionary">
            <SavedInput
              type="number"
              min="2"
              max="36"
              :value="minLength"
              :placeholder="String(round?.rules.minLength)"
              :aria-label="t('play.shortestWordFor', { name })"
              :save="(text) => change(id, { minLength: Number(text) || null })"
            />
          </td>
          <HandicapCells
            :entrant="tournament!.players[seat]!"
            :is-timed
            :strikes-out
            :change="(json) => change(id, json)"
          />
          <td>
            <button
              class="small"
              :aria-label="t(playing ? 'play.playerLeaves' : 'play.playerComesBack', { name })"
              @click="change(id, { playing: !playing })"
            >
              {{ playing ? t('play.leaves') : t('play.comesBack') }}
            </button>
          </td>
        </tr>
      </tbody>
    </table>
    <Teleport to="body">
      <RenamingDialog v-if="renaming" :renaming @done="endRenaming" @close="endRenaming" />
    </Teleport>
  </AppDialog>
</template>
