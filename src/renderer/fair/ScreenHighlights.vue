<script setup lang="ts">
import type { Player } from '../common/players.ts'
import { usePages } from '../screen/pages.ts'
import PlayerHighlights from './PlayerHighlights.vue'

/** The big screen has room for one row of them, so a larger table takes turns. */
const props = defineProps<{ tournamentId: number; players: Player[] }>()

const perRow = 4
const { range } = usePages(
  () => props.players.length,
  () => perRow,
)
</script>

<template>
  <PlayerHighlights class="large" :tournament-id :players="players.slice(...range)" />
</template>

<style scoped>
.large {
  min-height: 4.4em;
  font-size: 1.25rem;
}
</style>
