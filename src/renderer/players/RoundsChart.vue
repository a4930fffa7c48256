<script setup lang="ts">
import { computed } from 'vue'
import { words } from '../common/words.ts'
import { showNumber } from '../race/figures.ts'

/** A bar for each round, oldest first. A null has no bar and no figure. The scale reaches `top` at least. */
const props = defineProps<{
  label: string
  bars: { name: string; at: number; value: number | null }[]
  top?: number
}>()

const plot = { left: 12, right: 628, top: 20, bottom: 152 }
const widestPitch = 52
const roomForDay = 50

const chart = computed(() => {
  const values = props.bars.map(({ value }) => value ?? 0)
  const [low, high] = [Math.min(0, ...values), Math.max(props.top ?? 1, ...values)]
  // A negative bar has its figure below it.
  const bottom = plot.bottom - (low < 0 ? 14 : 0)
  const y = (value: number): number => bottom - ((bottom - plot.top) * (value - low)) / (high - low)
  const pitch = Math.min(widestPitch, (plot.right - plot.left) / values.length)
  const stride = Math.ceil(roomForDay / pitch)
  const days = props.bars.map(({ at }) =>
    new Date(at).toLocaleDateString(words.locale, { day: 'numeric', month: 'short' }),
  )
  const bars = props.bars.map(({ name, value }, index) => ({
    ...{ name, isLoss: values[index]! < 0, figure: value === null ? '–' : showNumber(value) },
    day: index % stride === 0 && days[index] !== days[index - stride] ? days[index] : '',
    middle: plot.left + pitch * (index + 0.5),
    top: y(Math.max(0, values[index]!)),
    height: Math.abs(y(values[index]!) - y(0)),
    figureAt: y(values[index]!) + (values[index]! < 0 ? 12 : -4),
  }))
  return { bars, zero: y(0), width: pitch * 0.78, fontSize: Math.min(12, pitch * 0.56) }
})
</script>

<template>
  <svg
    viewBox="0 0 640 172"
    role="img"
    :aria-label="`${label}: ${chart.bars.map(({ figure }) => figure).join(', ')}`"
  >
    <g v-for="(bar, index) in chart.bars" :key="index" text-anchor="middle">
      <title>{{ bar.name }}</title>
      <rect
        :class="{ loss: bar.isLoss }"
        :x="bar.middle - chart.width / 2"
        :y="bar.top"
        :width="chart.width"
        :height="bar.height"
        rx="2"
      />
      <text class="figure" :x="bar.middle" :y="bar.figureAt" :font-size="chart.fontSize">
        {{ bar.figure }}
      </text>
      <text :x="bar.middle" y="168" font-size="11">{{ bar.day }}</text>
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
