<script setup lang="ts">
import { computed, ref } from 'vue'
import { InputError } from '../../shared/input-error.ts'
import { message } from '../../shared/messages/message.ts'
import { dealTeams, newTeamName } from '../../shared/tournament/team-draw.ts'
import type { Player } from '../common/players.ts'
import { t, words } from '../common/words.ts'
import SavedInput from '../setup/SavedInput.vue'
import MoveBoard from './MoveBoard.vue'

export type TeamChange = [player: Player, team: string | null]

const props = defineProps<{
  players: Player[]
  teamOf: (player: Player) => string | null
  rename: (from: string, to: string) => unknown
}>()
const emit = defineEmits<{ assign: [changes: TeamChange[]] }>()

const byTeam = computed(() => Map.groupBy(props.players, props.teamOf))
const names = computed(() =>
  [...byTeam.value.keys()]
    .filter((team) => team !== null)
    .sort((a, b) => a.localeCompare(b, words.locale, { numeric: true })),
)
const groups = computed(() =>
  [...names.value, null].map((team) => ({
    team,
    label: team ?? t('room.noTeam'),
    players: byTeam.value.get(team) ?? [],
  })),
)
const count = ref(names.value.length || 2)
const isByHand = ref(false)
const isShown = computed(() => isByHand.value || names.value.length > 0)

const deal = (): void =>
  emit('assign', dealTeams(props.players, count.value, names.value, Math.random, words))
const assign = (...changes: TeamChange[]): void => emit('assign', changes)

function disband(): void {
  isByHand.value = false
  assign(...props.players.map((player): TeamChange => [player, null]))
}

function checkName(team: string, typed: string): void {
  const name = typed.trim()
  if (name === '') throw new InputError(message('room.teamNeedsName'))
  if (names.value.some((other) => other !== team && other.toLowerCase() === name.toLowerCase()))
    throw new InputError(message('room.teamNameTaken', { name }))
}
</script>

<template>
  <div class="row">
    <label class="row">
      <strong>{{ t('room.teams') }}</strong>
      <input
        v-model.number="count"
        type="number"
        :aria-label="t('room.teamCount')"
        @keydown.enter.prevent="deal"
      />
    </label>
    <button type="button" :disabled="players.length < 2" @click="deal">{{ t('room.deal') }}</button>
    <button v-if="isShown" type="button" @click="disband">{{ t('room.noTeams') }}</button>
    <button v-else type="button" :disabled="players.length < 2" @click="isByHand = true">
      {{ t('room.pickByHand') }}
    </button>
    <span class="hint grow">{{ t('room.aboutTeams') }}</span>
  </div>
  <MoveBoard
    v-if="isShown"
    :groups
    :new-group="t('room.toNewTeam')"
    @move="(player, to) => assign([player, to ? to.team : newTeamName(names, words)])"
    @swap="(one, other) => assign([one, teamOf(other)], [other, teamOf(one)])"
  >
    <template #heading="{ group: { team, label } }">
      <SavedInput
        v-if="team !== null"
        :value="team"
        :aria-label="t('room.teamName', { team })"
        :check="(name) => checkName(team, name)"
        :save="(name) => rename(team, name.trim())"
        @keydown.enter.prevent
        @entered="$event.blur()"
      />
      <span v-else class="hint">{{ label }}</span>
    </template>
  </MoveBoard>
</template>

<style scoped>
input {
  font-weight: 800;
}
</style>
