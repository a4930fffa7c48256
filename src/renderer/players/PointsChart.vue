<script setup lang="ts">
import { computed } from 'vue'
import { t } from '../common/words.ts'
import { showNumber } from '../race/figures.ts'

/** A bar for each round, oldest first. Rounds of one `group` stand together. */
const props = defineProps<{ rounds: { group: number; label: string; number: number; points: number }[] }>()

const plot = { left: 42, right: 640, top: 22, bottom: 172 }
const widestPitch = 46
const groupGap = 0.6

const chart = computed(() => {
  const { rounds } = props
  const low = Math.min(0, ...rounds.map(({ points }) => points))
  const high = Math.max(1, ...rounds.map(({ points }) => points))
  // A negative bar has its figure below it.
  const bottom = plot.bottom - (low < 0 ? 14 : 0)
  const y = (points: number): number => bottom - ((bottom - plot.top) * (points - low)) / (high - low)
  const groups = [...new Set(rounds.map(({ group }) => group))]
  const pitch = Math.min(
    widestPitch,
    (plot.right - plot.left) / (rounds.length + groupGap * (groups.length - 1)),
  )
  const bars = rounds.map((round, index) => ({
    ...round,
    middle: plot.left + pitch * (index + 0.5 + groupGap * groups.indexOf(round.group)),
    top: y(Math.max(0, round.points)),
    height: Math.abs(y(round.points) - y(0)),
    figure: round.points < 0 ? y(round.points) + 12 : y(round.points) - 4,
  }))
  return { bars, zero: y(0), width: pitch * 0.78, fontSize: Math.min(12, pitch * 0.72) }
})
</script>

<template>
  <svg viewBox="0 0 640 192" role="img" :aria-label="t('players.chartLabel')">
    <text x="0" y="188" font-size="12">{{ t('players.round') }}</text>
    <g v-for="(bar, index) in chart.bars" :key="index" text-anchor="middle" :font-size="chart.fontSize">
      <title>{{ bar.label }}: {{ showNumber(bar.points) }}</title>
      <rect
        :class="{ loss: bar.points < 0 }"
        :x="bar.middle - chart.width / 2"
        :y="bar.top"
        :width="chart.width"
        :height="bar.height"
        rx="2"
      />
      <text class="figure" :x="bar.middle" :y="bar.figure">{{ showNumber(bar.points) }}</text>
      <text :x="bar.middle" y="188">{{ bar.number }}</text>
    </g>
    <line :x1="plot.left" :x2="plot.right" :y1="chart.zero" :y2="chart.zero" />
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

rect {
  fill: var(--accent);
}

.loss {
  fill: var(--red);
}

text {
  fill: var(--pencil);
}

.figure {
  fill: var(--ink);
  font-weight: 800;
}
</style>
