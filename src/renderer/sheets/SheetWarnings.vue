<script setup lang="ts">
import { computed } from 'vue'
import { say, t } from '../common/words.ts'
import { useTable } from '../play/table.ts'
import { useTournament } from '../play/tournament.ts'

/** For a step that the window may have reached by itself, past the sheets. Each warning is given once. */
const { playerOf } = useTournament()
const { sheets } = useTable()
const warnings = computed(() => {
  const warned = sheets.value.flatMap(({ playerId, message }) =>
    playerId && message ? { name: playerOf(playerId).name, warning: say(message) } : [],
  )
  return [...Map.groupBy(warned, ({ warning }) => warning)].map(([warning, all]) =>
    t('sheets.warningFor', { names: [...new Set(all.map(({ name }) => name))], warning }),
  )
})
</script>

<template>
  <div v-if="warnings.length > 0" class="warning" role="status">
    <p v-for="warning in warnings" :key="warning">{{ warning }}</p>
  </div>
</template>
