<script setup lang="ts">
import { computed } from 'vue'
import type { Best } from '../../main/referee/history/best.ts'
import type { Appearance } from '../../main/referee/history/history.ts'
import type { Family } from '../../shared/games/names.ts'
import { gameOf } from '../../shared/games/registry.ts'
import { sum } from '../../shared/numbers.ts'
import { counted, showNumber } from '../../shared/wording.ts'
import { say } from '../common/words.ts'
import { stepPath } from '../play/play.ts'
import PointsChart from './PointsChart.vue'

/** A player's record at one game, since Boggle's points and Foggle's do not compare. */
const props = defineProps<{ family: Family; appearances: Appearance[]; best: Best[] }>()

const mostCharted = 40
const game = computed(() => gameOf(props.family))
const title = computed(() => say(game.value.label))
const rounds = computed(() =>
  props.appearances.toReversed().flatMap(({ id, name, rounds }) =>
    rounds.map(({ number, points, isFinal }) => ({
      group: id,
      label: `${name}, ${isFinal ? 'final' : `round ${number}`}`,
      number,
      points,
    })),
  ),
)
const summary = computed(() => {
  const points = rounds.value.map((round) => round.points)
  const mean = Math.round((10 * sum(points)) / points.length) / 10
  return `${counted(points.length, 'round')} · average ${showNumber(mean)} · best ${showNumber(Math.max(...points))}`
})
</script>

<template>
  <section class="paper record" :aria-label="title">
    <div>
      <div class="row">
        <h3 class="grow">
          {{ title }}: points by round{{ rounds.length > mostCharted ? `, the last ${mostCharted}` : '' }}
        </h3>
        <p class="hint">{{ summary }}</p>
      </div>
      <PointsChart :rounds="rounds.slice(-mostCharted)" />
    </div>
    <div>
      <h3>Best {{ game.terms.entry }}s</h3>
      <ol>
        <li v-for="{ text, points, tournamentId, tableId } in best" :key="text + tableId">
          <RouterLink
            class="written"
            :class="game.terms.entry"
            :to="stepPath(tournamentId, tableId, 'strikeout')"
            :title="text"
            >{{ text }}</RouterLink
          >
          <span v-if="game.pointsDiffer" class="hint">{{ points }}</span>
        </li>
      </ol>
      <p v-if="best.length === 0" class="hint">None has scored yet.</p>
    </div>
  </section>
</template>

<style scoped>
.record {
  display: grid;
  grid-template-columns: minmax(0, 1fr) 12rem;
  gap: 2rem;
  padding-block: 0.8rem;
}

li {
  display: flex;
  align-items: baseline;
  justify-content: space-between;
  gap: 0.5rem;
}

.written {
  overflow: hidden;
  color: inherit;
  font-size: 1.15rem;
  text-decoration: none;
  text-overflow: ellipsis;
  white-space: nowrap;
}

.written:hover {
  text-decoration: underline;
}
</style>
