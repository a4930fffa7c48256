<script setup lang="ts">
import { computed } from 'vue'
import type { ScreenView } from '../../main/referee/screen/screen-view.ts'
import { writingAdvice } from '../../shared/games/advice.ts'
import { familyOf } from '../../shared/games/names.ts'
import { gameOf } from '../../shared/games/registry.ts'
import { describeGoal } from '../../shared/tournament/goal.ts'
import { counted } from '../../shared/wording.ts'
import { showClock } from '../common/format.ts'
import type { Player } from '../common/players.ts'
import RaceLanes from '../race/RaceLanes.vue'
import WinnerBanner from '../race/WinnerBanner.vue'

const props = defineProps<{ view: ScreenView; players: Player[] }>()

const winners = computed(() => props.players.filter(({ id }) => props.view.standings.winners.includes(id)))
const next = computed(() => {
  const { round } = props.view
  if (round.closedAt !== null || winners.value.length > 0) return undefined
  const master = props.players.find(({ id }) => id === round.masterId)
  return { ...gameOf(round).introduce(round), master, time: showClock(round.rules.seconds * 1000) }
})
const shape = computed(() => {
  const columns = Math.ceil(props.players.length / 14)
  return { '--columns': columns, '--rows': Math.ceil(props.players.length / columns) }
})
</script>

<template>
  <WinnerBanner
    v-if="winners.length > 0"
    :class="{ shared: winners.length > 2 }"
    :winners
    :is-provisional="view.isProvisional"
  >
    {{ counted(view.standings.rows[0]?.total ?? 0, 'point') }} in
    {{ counted(view.standings.decidedAfter ?? 0, 'round') }}
  </WinnerBanner>
  <div v-else class="row">
    <h1 class="grow">{{ describeGoal(view.goal) }}</h1>
    <p v-if="view.standings.tieBreak" class="warning">The leaders are level, so another round is played.</p>
    <p v-if="view.isProvisional" class="warning">Provisional: some entries are still to be checked.</p>
  </div>
  <div class="paper room" :style="shape">
    <RaceLanes class="lanes" :standings="view.standings" :goal="view.goal" :players />
  </div>
  <section v-if="next" class="paper next" aria-label="The next round">
    <h2>
      Next: {{ next.label }}, {{ next.time
      }}<template v-if="next.master">. {{ next.master.name }} is game master.</template>
    </h2>
    <p>
      {{ next.rule }} <strong>{{ writingAdvice[familyOf(view.round.game)] }}.</strong>
    </p>
  </section>
</template>

<style scoped>
.row h1 {
  font-size: 2.8rem;
}

.banner {
  font-size: 1.3rem;
}

.banner.shared :deep(h1) {
  font-size: 1.6rem;
}

.room {
  container-type: size;
  display: grid;
  flex: 1;
  align-items: center;
}

/* The lanes run down one column and on into the next, all to one scale. */
.room .lanes {
  grid-auto-flow: column;
  grid-template:
    repeat(var(--rows), auto) /
    repeat(var(--columns), auto fit-content(8em) minmax(0, 1fr) auto auto);
  font-size: min(3.4rem, 68cqh / var(--rows), 6cqw / var(--columns));
  line-height: 1.2;
}

.lanes :deep(li) {
  grid-column: span 5;
}

.lanes :deep(.gain) {
  margin-right: 1.2em;
}

.next {
  padding-block: 0.6rem;
  font-size: 1.2rem;
}

h2 {
  font-size: 2rem;
}
</style>
