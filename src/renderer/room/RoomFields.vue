<script setup lang="ts">
import { computed, ref, watch } from 'vue'
import type { NewTournament } from '../../main/referee/tournament/tournaments.ts'
import { limits } from '../../shared/limits.ts'
import { crowdedBoard, usualTableSize } from '../../shared/tournament/arrangement.ts'
import { smallestTeam } from '../../shared/tournament/team-draw.ts'
import { api, ask } from '../common/api.ts'
import { dressPlayers } from '../common/players.ts'
import { t } from '../common/words.ts'
import ArrangementFields from './ArrangementFields.vue'
import ClassroomOffer from './ClassroomOffer.vue'
import TeamsBoard from './TeamsBoard.vue'
import type { TeamChange } from './TeamsBoard.vue'

/** A new tournament's tables, teams and final. `typed` is its list of players. */
const props = defineProps<{ typed: string }>()
const form = defineModel<Required<Pick<NewTournament, 'family' | 'options' | 'arrangement' | 'teams'>>>({
  required: true,
})

/** The names that the list comes to. */
const names = defineModel<string[]>('names', { default: () => [] })
const players = computed(() =>
  dressPlayers(names.value.slice(0, limits.playersInRoom).map((name, id) => ({ id, name }))),
)
const teams = computed(() => new Map(Object.entries(form.value.teams)))
const isOpen = ref(false)

watch(
  () => props.typed,
  async (text) => {
    // Starting the tournament says what is wrong with a list.
    const list = await ask(api.rosters.preview.$post({ json: { text, choices: {} } })).catch(() => undefined)
    // A slip in the list must not break up the teams that were picked.
    const isUnread = text.trim() !== '' && !list?.names.length && teams.value.size > 0
    if (text === props.typed && !isUnread) names.value = [...new Set(list?.names)]
  },
  { immediate: true },
)
watch(names, (now, before) => {
  const { arrangement } = form.value
  if (now.length > limits.players) arrangement.tableSize ??= usualTableSize
  if (now.length > crowdedBoard && before.length <= crowdedBoard) isOpen.value = true

  const kept = new Map([...teams.value].filter(([name]) => now.includes(name)))
  for (const name of now.filter((name) => !before.includes(name))) {
    const team = smallestTeam([...kept.values()])
    if (team !== null) kept.set(name, team)
  }
  form.value.teams = Object.fromEntries(kept)
})

function assign(changes: TeamChange[]): void {
  const next = new Map(teams.value)
  for (const [{ name }, team] of changes) {
    if (team === null) next.delete(name)
    else next.set(name, team)
  }
  form.value.teams = Object.fromEntries(next)
}

const rename = (from: string, to: string): void =>
  assign(players.value.filter(({ name }) => teams.value.get(name) === from).map((player) => [player, to]))
</script>

<template>
  <ClassroomOffer
    v-model="form.options"
    :family="form.family"
    :player-count="names.length"
    :arrangement="form.arrangement"
  />
  <details class="paper" :open="isOpen" @toggle="isOpen = ($event.target as HTMLDetailsElement).open">
    <summary>{{ t('room.forClassOrClub') }}</summary>
    <div class="stack">
      <slot />
      <ArrangementFields v-model="form.arrangement" :player-count="names.length" />
      <TeamsBoard :players :team-of="({ name }) => teams.get(name) ?? null" :rename @assign="assign" />
    </div>
  </details>
</template>
