<script setup lang="ts">
import { computed } from 'vue'
import type { Goal } from '../../shared/tournament/goal.ts'
import { rankedTally } from '../../shared/tournament/standings.ts'
import type { Standings } from '../../shared/tournament/standings.ts'
import type { Player } from '../common/players.ts'
import { t } from '../common/words.ts'
import { showNumber } from './figures.ts'
import { hasMissedAll } from './race.ts'

const props = defineProps<{ standings: Standings; goal: Goal; players: Player[]; rounds: number }>()

const plot = { left: 40, right: 425, top: 12, bottom: 176 }
const labelHeight = 14
const mostLabels = 10
const mostLines = 16

/** In a room, the leaders alone. */
const rows = computed(() =>
  props.standings.rows
    .filter((row) => !hasMissedAll(props.standings, row))
    .slice(0, props.standings.rows.length > mostLines ? mostLabels : undefined)
    .map((row) => ({ ...row, ...rankedTally(row) })),
)

const range = computed(() => {
  const totals = rows.value.flatMap(({ running }) => running)
  return {
    low: Math.min(0, ...totals),
    high: Math.max(1, props.goal.kind === 'race' ? props.goal.target : 0, ...totals),
  }
})
const x = (round: number): number => plot.left + ((plot.right - plot.left) * round) / props.rounds
const y = (points: number): number =>
  plot.bottom - ((plot.bottom - plot.top) * (points - range.value.low)) / (range.value.high - range.value.low)

const levels = computed(() => {
  const { low, high } = range.value
  const top = props.goal.kind === 'race' ? props.goal.target : high
  return [
    0,
    top,
    ...[low, Math.round(top / 2)].filter((level) => Math.abs(y(level) - y(0)) > labelHeight && level !== top),
  ]
})
const ticks = computed(() =>
  Array.from({ length: props.rounds }, (_, index) => index + 1).filter(
    (round) => round % Math.ceil(props.rounds / 12) === 0,
  ),
)

const lines = computed(() => {
  let lastLabel = -Infinity
  return rows.value.flatMap(({ playerId, running, total }, place) => {
    const player = props.players.find(({ id }) => id === playerId)
    const points = [0, ...running.slice(0, props.rounds)].map((sum, round) => [x(round), y(sum)] as const)
    // Rows come best first, so each name only has to clear the one above it and leave room for those below.
    const below = Math.min(mostLabels, props.standings.rows.length) - 1 - place
    lastLabel = Math.max(Math.min(y(total), plot.bottom - below * labelHeight), lastLabel + labelHeight)
    return player ? { player, points, labelY: place < mostLabels ? lastLabel : undefined } : []
  })
})
</script>

<template>
  <svg viewBox="0 0 520 200" role="img" :aria-label="t('race.chartLabel')">
    <g v-for="level in levels" :key="level">
      <line
        :x1="plot.left"
        :x2="plot.right"
        :y1="y(level)"
        :y2="y(level)"
        :stroke-dasharray="level === 0 ? undefined : '3 4'"
      />
      <text :x="plot.left - 6" :y="y(level) + 4" text-anchor="end">{{ showNumber(level) }}</text>
    </g>
    <text v-for="round in ticks" :key="round" :x="x(round)" y="195" text-anchor="middle">{{ round }}</text>
    <text :x="plot.left - 6" y="195" text-anchor="end">{{ t('race.round') }}</text>
    <g v-for="{ player, points, labelY } in lines" :key="player.id" class="player" :style="player.colour">
      <polyline :points="points.join(' ')" />
      <circle v-for="[cx, cy] in points.slice(1)" :key="cx" :cx :cy r="3" />
      <text v-if="labelY !== undefined" :x="plot.right + 9" :y="labelY + 4">
        {{ [...player.name].slice(0, 12).join('') }}
      </text>
    </g>
  </svg>
</template>

<style scoped>
svg {
  display: block;
  width: 100%;
}

line {
  stroke: var(--edge);
}

text {
  fill: var(--pencil);
  font-size: 11px;
}

polyline {
  fill: none;
  stroke: var(--player);
  stroke-linejoin: round;
  stroke-width: 2.2;
}

.player circle,
.player text {
  fill: var(--player);
  font-size: 12px;
  font-weight: 800;
}
</style>
