<script setup lang="ts">
import { computed, ref } from 'vue'
import type { SharedView } from '../../main/referee/phones/shared-view.ts'
import { say, t } from '../common/words.ts'
import { describeRace, teamRace } from '../race/race.ts'
import RaceLanes from '../race/RaceLanes.vue'
import { players } from './laptop.ts'

const props = defineProps<{ view: SharedView; myId?: number }>()
const leadersShown = 8
const showsAll = ref(false)
const rows = computed(() =>
  props.view.standings.rows.filter(
    ({ playerId }, index) => showsAll.value || index < leadersShown || playerId === props.myId,
  ),
)
const hasBegun = computed(() =>
  props.view.standings.rows.some(({ points }) => points.some((one) => one !== null)),
)
</script>

<template>
  <section v-if="hasBegun" class="paper stack">
    <h2>{{ say(describeRace(view)) }}</h2>
    <template v-if="view.teams.length > 0">
      <h3>{{ t('phone.teams') }}</h3>
      <RaceLanes class="lanes" v-bind="teamRace(view)" :aria-label="t('phone.teams')" />
      <h3>{{ t('phone.players') }}</h3>
    </template>
    <RaceLanes class="lanes" :standings="{ ...view.standings, rows }" :goal="view.goal" :players />
    <button v-if="rows.length < view.standings.rows.length" @click="showsAll = true">
      {{ t('phone.showAll', { count: view.standings.rows.length }) }}
    </button>
    <p v-if="view.isProvisional" class="hint">{{ t('phone.provisional') }}</p>
  </section>
</template>

<style scoped>
.lanes {
  grid-template-columns: auto fit-content(7em) minmax(0, 1fr) auto auto;
  font-size: 1.25rem;
}

@supports not (grid-template-columns: subgrid) {
  .lanes :deep(li) {
    grid-template-columns: 1em 6em minmax(0, 1fr) 2em 2.5em;
    column-gap: 0.4em;
  }
}
</style>
