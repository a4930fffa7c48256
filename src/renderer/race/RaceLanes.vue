<script setup lang="ts">
import { computed } from 'vue'
import type { Goal } from '../../shared/tournament/goal.ts'
import { rankedTally } from '../../shared/tournament/standings.ts'
import type { Standing, Standings } from '../../shared/tournament/standings.ts'
import PlayerChip from '../common/PlayerChip.vue'
import type { Player } from '../common/players.ts'
import { t } from '../common/words.ts'
import { showChange, showNumber } from './figures.ts'
import { hasMissedAll } from './race.ts'

/** A lane for each player, or each in `range`, all to one scale. It takes its size from the font size around it. */
const props = defineProps<{
  standings: Standings
  goal?: Goal
  players: Player[]
  range?: [from: number, to: number]
  columns?: number
  /** Long names take more lines, and are never cut short. */
  wrapsNames?: boolean
}>()

const scale = computed(() => {
  const totals = props.standings.rows.map((row) => rankedTally(row).total)
  const low = Math.min(0, ...totals)
  const high = Math.max(1, props.goal?.kind === 'race' ? props.goal.target : 0, ...totals)
  return (points: number): number => (100 * (points - low)) / (high - low)
})

const latest = computed(() => {
  const { rows, reachedAfter } = props.standings
  return reachedAfter
    ? reachedAfter - 1
    : Math.max(...rows.map(({ points }) => points.findLastIndex((each) => each !== null)))
})

/** What else decides the order, or else the latest round's gain. */
function asideOf({ final, places, total, points }: Standing): string {
  if (final !== undefined) return t('race.finalPoints', { points: final })
  const gain = points[latest.value]
  if (gain === null) return t('race.absent')
  if (places) return t('race.shortPoints', { count: total })
  // After one round, the gain is the total.
  return gain === undefined || latest.value === 0 ? '' : showChange(gain)
}

const lanes = computed(() =>
  props.standings.rows.slice(...(props.range ?? [])).flatMap((row) => {
    const player = props.players.find(({ id }) => id === row.playerId)
    const { total } = rankedTally(row)
    const [left, right] = [scale.value(Math.min(0, total)), scale.value(Math.max(0, total))]
    const bar = { left: `${left}%`, width: `${right - left}%` }
    const isRanked = !hasMissedAll(props.standings, row)
    return player ? { player, rank: row.rank, total, isRanked, aside: asideOf(row), bar } : []
  }),
)
const shape = computed(() => {
  const { columns = 1 } = props
  return { '--columns': columns, '--rows': Math.ceil(lanes.value.length / columns) }
})
</script>

<template>
  <ol
    class="lanes"
    :class="{ wide: (columns ?? 1) > 1, wraps: wrapsNames }"
    :style="shape"
    :aria-label="t('race.standings')"
  >
    <li
      v-for="{ player, rank, total, isRanked, aside, bar } in lanes"
      :key="player.id"
      :style="player.colour"
    >
      <span class="rank">{{ isRanked ? rank : '' }}</span>
      <PlayerChip class="name" :player />
      <span class="track" aria-hidden="true">
        <span class="bar" :class="{ below: total < 0 }" :style="bar" />
        <span class="start" :style="{ left: `${scale(0)}%` }" />
        <span v-if="goal?.kind === 'race'" class="finish" :style="{ left: `${scale(goal.target)}%` }" />
      </span>
      <strong class="total">{{ isRanked ? showNumber(total) : '–' }}</strong>
      <span class="gain">{{ aside }}</span>
    </li>
  </ol>
</template>

<style scoped>
.lanes {
  display: grid;
  grid-auto-flow: column;
  grid-template: repeat(var(--rows), auto) / repeat(
      var(--columns),
      auto fit-content(9em) minmax(1em, 1fr) auto auto
    );
  gap: 0.25em 0.5em;
  font-variant-numeric: tabular-nums;
}

li {
  display: grid;
  grid-column: span 5;
  grid-template-columns: subgrid;
  align-items: center;
}

.rank,
.gain {
  color: var(--pencil);
  font-size: max(0.6em, 0.85rem);
  font-weight: 700;
}

.gain {
  white-space: nowrap;
}

.wide .gain {
  margin-right: 1.2em;
}

.name {
  font-family: var(--hand);
  font-weight: 400;
}

.wraps .chip :deep(.name) {
  line-height: 1.15;
  overflow-wrap: anywhere;
  white-space: normal;
}

.track {
  position: relative;
  height: 0.95em;
  margin-right: 0.3em;
  border-radius: 0.2em;
  background: var(--paper-shade);
}

.track > * {
  position: absolute;
  inset-block: 0;
}

.bar {
  border-radius: 0 0.2em 0.2em 0;
  background: var(--player);
  transition: all 0.8s;
  transform-origin: left;
  animation: run 0.8s ease-out;
}

.below {
  border-radius: 0.2em 0 0 0.2em;
  background: repeating-linear-gradient(135deg, var(--player) 0 0.2em, var(--player-wash) 0 0.35em);
  transform-origin: right;
}

.start {
  inset-block: -0.1em;
  border-left: 2px solid var(--pencil);
}

.finish {
  inset-block: -0.1em;
  width: 0.38em;
  background: repeating-conic-gradient(var(--ink) 0 25%, var(--paper) 0 50%) 0 0 / 0.38em 0.38em;
}

.total {
  font-weight: 800;
  text-align: right;
}

@keyframes run {
  from {
    scale: 0 1;
  }
}
</style>
