<script setup lang="ts">
import { ref } from 'vue'
import type { Direction } from '../../main/referee/core/referee.ts'
import { api, ask, asQuery } from '../common/api.ts'
import { modLabel, useKeys } from '../common/keys.ts'
import { useLive } from '../common/live.ts'
import { t } from '../common/words.ts'
import HistoryDialog from './HistoryDialog.vue'
import { nameOfStep, retrace } from './retrace.ts'

/** Without a tournament, the history is that of the house words, groups and players. A tournament's is in its menu. */
const props = defineProps<{ tournamentId?: number }>()
const isHistoryOpen = ref(false)
const { data: next } = useLive(
  () => props.tournamentId ?? null,
  (tournamentId) => ask(api.undo.$get({ query: asQuery({ tournamentId }) })),
  ({ kinds }) => kinds.includes('steps'),
)

const buttons = [
  { direction: 'undo', label: t('play.undo'), letter: 'Z' },
  { direction: 'redo', label: t('play.redo'), letter: 'Y' },
] as const

function hintOf({ direction, label, letter }: (typeof buttons)[number]): string {
  const step = next.value?.[direction]
  return t('play.withKey', { label: step ? nameOfStep(step) : label, key: modLabel + letter })
}

const keys: Record<string, Direction> = { 'Mod+z': 'undo', 'Mod+Shift+z': 'redo', 'Mod+y': 'redo' }
useKeys(
  (key) => {
    const direction = keys[key]
    return direction && (() => retrace(props.tournamentId, { direction }))
  },
  { everywhere: true },
)
</script>

<template>
  <button
    v-for="each in buttons"
    :key="each.direction"
    class="quiet small"
    :class="{ absent: each.direction === 'redo' && !next?.redo }"
    data-repeats
    :disabled="!next?.[each.direction]"
    :aria-label="each.label"
    :title="hintOf(each)"
    @click="retrace(tournamentId, { direction: each.direction })"
  >
    <svg :class="each.direction" viewBox="0 0 16 16" width="18" aria-hidden="true">
      <path d="M5.5 2.5 2 6l3.5 3.5M2 6h8a3.75 3.75 0 0 1 0 7.5H7" />
    </svg>
  </button>
  <button v-if="!tournamentId" class="quiet small" @click="isHistoryOpen = true">
    {{ t('play.history') }}
  </button>
  <HistoryDialog v-if="isHistoryOpen" @close="isHistoryOpen = false" />
</template>

<style scoped>
svg {
  fill: none;
  stroke: currentColor;
  stroke-width: 1.7;
  stroke-linecap: round;
  stroke-linejoin: round;
}

.absent {
  visibility: hidden;
}

.redo {
  scale: -1 1;
}
</style>
