<script setup lang="ts">
import { computed, ref } from 'vue'
import type { EntrantChange } from '../../main/referee/tournament/players.ts'
import { api, byId } from '../common/api.ts'
import AppDialog from '../common/AppDialog.vue'
import { command } from '../common/command.ts'
import PlayerChip from '../common/PlayerChip.vue'
import { useGroups } from '../groups/groups.ts'
import RenamingDialog from '../history/RenamingDialog.vue'
import { sendRenaming, type RenamingInHand } from '../history/renaming.ts'
import { usePlay } from './play.ts'

const play = usePlay()
const newcomer = ref('')
// Bumped after each change, so that a refused one does not stay in its field.
const edits = ref(0)

function seatOf(playerId: number): { tableId: number; playing: boolean } | undefined {
  const table = play.room?.tables.find(({ playerIds, awayIds }) =>
    [...playerIds, ...awayIds].includes(playerId),
  )
  if (table) return { tableId: table.id, playing: table.playerIds.includes(playerId) }
  return play.table?.seats.find((seat) => seat.playerId === playerId)
}
const { data: groups } = useGroups()
const absentees = computed(() =>
  groups.value
    ?.find(({ id }) => id === play.tournament?.groupId)
    ?.members.filter(({ id }) => !play.tournament?.players.some((player) => player.id === id)),
)

const fieldOf = (event: Event): HTMLInputElement => event.target as HTMLInputElement

async function change(playerId: number, json: EntrantChange): Promise<void> {
  const param = { ...play.inTournament.param, playerId: String(playerId) }
  if (!(await command(() => api.tournaments[':id'].players[':playerId'].$patch({ param, json }))))
    edits.value++
}

const renaming = ref<RenamingInHand>()

async function rename(player: RenamingInHand['player'], name: string): Promise<void> {
  const answers = { name, tournamentId: play.tournament?.id }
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
  if (await command(() => api.tournaments[':id'].players.$post({ ...play.inTournament, json })))
    newcomer.value = ''
}
</script>

<template>
  <AppDialog title="Players" width="44rem">
    <form class="row" @submit.prevent="join">
      <input
        v-model="newcomer"
        class="grow"
        aria-label="A late player’s name"
        placeholder="A late player’s name"
        :list="absentees?.length ? 'absentees' : undefined"
        autofocus
      />
      <datalist id="absentees">
        <option v-for="{ id, name } in absentees" :key="id" :value="name" />
      </datalist>
      <button>Join</button>
    </form>
    <p class="hint">A late player starts from 0. One who leaves keeps their points.</p>
    <table :key="edits">
      <thead>
        <tr>
          <th>Clockwise</th>
          <th>Plays round {{ play.round?.number }}</th>
          <th v-if="play.game.usesDictionary">Own shortest word</th>
          <th><span class="unseen">Leaving</span></th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="{ id, name, playing, minLength } in play.tournament?.players" :key="id">
          <td>
            <div class="row">
              <PlayerChip :player="play.player(id)" brief />
              <input
                class="grow"
                :value="name"
                :aria-label="`Name of ${name}`"
                @change="rename({ id, name }, fieldOf($event).value)"
              />
            </div>
          </td>
          <td>
            <input
              v-if="seatOf(id)"
              type="checkbox"
              :checked="seatOf(id)?.playing"
              :aria-label="`${name} plays this round`"
              @change="sit(id, fieldOf($event).checked)"
            />
            <span v-else class="hint">{{ play.round?.isFinal ? 'Not in the final' : 'Joined later' }}</span>
          </td>
          <td v-if="play.game.usesDictionary">
            <input
              type="number"
              min="2"
              max="36"
              :value="minLength"
              :placeholder="String(play.round?.rules.minLength)"
              :aria-label="`Shortest word for ${name}`"
              @change="change(id, { minLength: fieldOf($event).valueAsNumber || null })"
            />
          </td>
          <td>
            <button
              class="small"
              :aria-label="`${name} ${playing ? 'leaves' : 'comes back'}`"
              @click="change(id, { playing: !playing })"
            >
              {{ playing ? 'Leaves' : 'Comes back' }}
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
