<script setup lang="ts">
import { computed } from 'vue'
import { useRouter } from 'vue-router'
import type { TableState } from '../../main/referee/room/room-view.ts'
import PlayerChip from '../common/PlayerChip.vue'
import { say, t } from '../common/words.ts'
import { usePlace } from '../play/place.ts'
import { useTournament } from '../play/tournament.ts'
import { openTable } from '../play/resume.ts'
import { showNumber } from '../race/figures.ts'
import { describeStage, needsMaster, stepOfStage } from './room-step.ts'

const props = defineProps<{ table: TableState; isBrief: boolean }>()
const { tournament, playerOf } = useTournament()
const { summary, pathTo } = usePlace()
const router = useRouter()

const scores = computed(() => summary.value?.tables.find(({ id }) => id === props.table.id)?.scores)
const scoreOf = (id: number): number => scores.value?.[id] ?? Number.MIN_SAFE_INTEGER
const players = computed(() =>
  props.table.playerIds.map(playerOf).sort((a, b) => scoreOf(b.id) - scoreOf(a.id)),
)
const tone = computed(() => ({
  needy: needsMaster(props.table) && (props.table.hasBegun || props.table.stage !== 'dice'),
  ready: props.table.stage === 'closing',
  closed: props.table.stage === 'closed',
}))

function open(): void {
  const { id, provisional } = props.table
  void (provisional
    ? openTable(tournament.value?.id ?? 0, id)
    : router.push(pathTo(stepOfStage(props.table), id)))
}
</script>

<template>
  <button
    class="card"
    :class="[tone, { brief: isBrief }]"
    :title="isBrief ? players.map(({ name }) => name).join(', ') : undefined"
    @click="open"
  >
    <span class="heading">
      <strong>{{ t('room.table', { number: table.number }) }}</strong>
      <span class="stage">{{ say(describeStage(table)) }}</span>
    </span>
    <template v-if="!isBrief">
      <span v-for="player in players" :key="player.id" class="player">
        <PlayerChip class="grow" :player />
        <span v-if="scores && table.missingIds.includes(player.id)" class="stage">{{
          t('race.absent')
        }}</span>
        <b v-else-if="scores">{{ showNumber(scores[player.id] ?? 0) }}</b>
        <b
          v-else-if="!table.missingIds.includes(player.id)"
          class="good"
          role="img"
          :aria-label="t('room.hasHandedIn')"
          >✓</b
        >
      </span>
    </template>
  </button>
</template>

<style scoped>
.card {
  flex-direction: column;
  align-items: stretch;
  justify-content: start;
  gap: 0.15rem;
  width: 100%;
  height: 100%;
  padding: 0.5rem 0.7rem 0.6rem;
  border-radius: var(--radius);
  font-weight: 600;
  text-align: left;
}

.heading,
.player {
  display: flex;
  align-items: center;
  justify-content: space-between;
  gap: 0 0.4rem;
}

.heading {
  flex-wrap: wrap;
}

strong {
  font: 1.5rem var(--hand);
}

.stage {
  color: var(--pencil);
  font-size: 0.85rem;
  font-weight: 800;
}

.brief {
  padding: 0.4rem 0.5rem;
}

.brief .stage {
  width: 100%;
  font-size: 0.8rem;
  white-space: normal;
}

.closed {
  background: var(--paper-shade);
}

.ready {
  border-color: var(--green);
}

.ready .stage {
  color: var(--green);
}

.needy {
  border-color: var(--amber);
  background: var(--marker);
}

.needy .stage {
  color: var(--ink);
}
</style>
