<script setup lang="ts">
import { computed } from 'vue'
import type { Goal } from '../../shared/tournament/goal.ts'
import type { Standings } from '../../shared/tournament/standings.ts'
import { showChange, showNumber } from '../../shared/wording.ts'
import PlayerChip from '../common/PlayerChip.vue'
import type { Player } from '../common/players.ts'

/** A lane for each player. It takes its size from the font size around it. */
const props = defineProps<{ standings: Standings; goal: Goal; players: Player[] }>()

const scale = computed(() => {
  const totals = props.standings.rows.map(({ total }) => total)
  const low = Math.min(0, ...totals)
  const high = Math.max(1, props.goal.kind === 'race' ? props.goal.target : 0, ...totals)
  return (points: number): number => (100 * (points - low)) / (high - low)
})

const lanes = computed(() => {
  const { rows, decidedAfter } = props.standings
  const latest = decidedAfter
    ? decidedAfter - 1
    : Math.max(...rows.map(({ points }) => points.findLastIndex((each) => each !== null)))
  return rows.flatMap(({ playerId, rank, total, points }) => {
    const player = props.players.find(({ id }) => id === playerId)
    const [left, right] = [scale.value(Math.min(0, total)), scale.value(Math.max(0, total))]
    return player
      ? {
          player,
          rank,
          total,
          gain: points[latest] ?? null,
          bar: { left: `${left}%`, width: `${right - left}%` },
        }
      : []
  })
})
</script>

<template>
  <ol class="lanes" aria-label="Standings">
    <li v-for="{ player, rank, total, gain, bar } in lanes" :key="player.id" :style="player.colour">
      <span class="rank">{{ rank }}</span>
      <PlayerChip class="name" :player />
      <span class="track" aria-hidden="true">
        <span class="bar" :class="{ below: total < 0 }" :style="bar" />
        <span class="start" :style="{ left: `${scale(0)}%` }" />
        <span v-if="goal.kind === 'race'" class="finish" :style="{ left: `${scale(goal.target)}%` }" />
      </span>
      <strong class="total">{{ showNumber(total) }}</strong>
      <span class="gain">{{ gain === null ? '' : showChange(gain) }}</span>
    </li>
  </ol>
</template>

<style scoped>
.lanes {
  display: grid;
  grid-template-columns: auto fit-content(9em) minmax(0, 1fr) auto auto;
  gap: 0.25em 0.5em;
  font-variant-numeric: tabular-nums;
}

li {
  display: grid;
  grid-column: 1 / -1;
  grid-template-columns: subgrid;
  align-items: center;
}

.rank,
.gain {
  color: var(--pencil);
  font-size: max(0.6em, 0.85rem);
  font-weight: 700;
}

.name {
  font-family: var(--hand);
  font-weight: 400;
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
