<script setup lang="ts">
import { computed } from 'vue'
import type { Best } from '../../main/referee/records/best.ts'
import type { Appearance } from '../../main/referee/records/player-record.ts'
import type { Family } from '../../shared/games/names.ts'
import { gameOf } from '../../shared/games/registry.ts'
import { sum } from '../../shared/numbers.ts'
import { say, t } from '../common/words.ts'
import { screensOf } from '../games/registry.ts'
import { stepPath } from '../play/paths.ts'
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
      label: isFinal ? t('players.finalOf', { name }) : t('players.roundOf', { name, number }),
      number,
      points,
    })),
  ),
)
const summary = computed(() => {
  const points = rounds.value.map((round) => round.points)
  const mean = Math.round((10 * sum(points)) / points.length) / 10
  return t('players.summary', { count: points.length, mean, best: Math.max(...points) })
})
</script>

<template>
  <section class="paper record" :aria-label="title">
    <div>
      <div class="row">
        <h3 class="grow">
          {{
            rounds.length > mostCharted
              ? t('players.lastRoundsOfGame', { game: title, rounds: mostCharted })
              : t('players.roundsOfGame', { game: title })
          }}
        </h3>
        <p class="hint">{{ summary }}</p>
      </div>
      <PointsChart :rounds="rounds.slice(-mostCharted)" />
    </div>
    <div>
      <h3>{{ screensOf(family).bestHeading }}</h3>
      <ol>
        <li v-for="{ text, points, tournamentId, tableId } in best" :key="text + tableId">
          <RouterLink
            class="written"
            :class="screensOf(family).entryClass"
            :to="stepPath(tournamentId, tableId, 'strikeout')"
            :title="text"
            >{{ text }}</RouterLink
          >
          <span v-if="game.pointsDiffer" class="hint">{{ points }}</span>
        </li>
      </ol>
      <p v-if="best.length === 0" class="hint">{{ t('players.noneScored') }}</p>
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
