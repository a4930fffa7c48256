<script setup lang="ts">
import { computed, ref } from 'vue'
import type { PhoneView } from '../../main/referee/phones/phone-view.ts'
import { describeGoal } from '../../shared/tournament/goal.ts'
import { showNumber } from '../../shared/wording.ts'
import RaceLanes from '../race/RaceLanes.vue'
import { players } from './laptop.ts'

const props = defineProps<{ view: PhoneView; myId?: number }>()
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
    <h2>{{ describeGoal(view.goal) }}</h2>
    <ol v-if="view.teams.length > 0" class="teams" aria-label="Teams">
      <li
        v-for="{ name, rank, total, playerIds } in view.teams"
        :key="name"
        :class="{ mine: playerIds.includes(myId ?? 0) }"
      >
        <span class="hint">{{ rank }}</span>
        <span class="grow">{{ name }}</span>
        <strong>{{ showNumber(total) }}</strong>
      </li>
    </ol>
    <RaceLanes class="lanes" :standings="{ ...view.standings, rows }" :goal="view.goal" :players />
    <button v-if="rows.length < view.standings.rows.length" @click="showsAll = true">
      Show all {{ view.standings.rows.length }}
    </button>
    <p v-if="view.isProvisional" class="hint">Provisional: some entries are still to be checked.</p>
  </section>
</template>

<style scoped>
.lanes {
  grid-template-columns: auto fit-content(7em) minmax(0, 1fr) auto auto;
  font-size: 1.25rem;
}

.teams li {
  display: flex;
  align-items: baseline;
  gap: 0.6rem;
  padding: 0.15rem 0.4rem;
  border-radius: 6px;
  font-size: 1.15rem;
  overflow-wrap: anywhere;
}

.mine {
  background: var(--marker);
}
</style>
