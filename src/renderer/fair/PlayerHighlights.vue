<script setup lang="ts">
import { computed } from 'vue'
import { api, ask, byId } from '../common/api.ts'
import { useLive } from '../common/live.ts'
import PlayerChip from '../common/PlayerChip.vue'
import type { Player } from '../common/players.ts'
import { say, t } from '../common/words.ts'

/** At the end of a game: something true that each of these players did best. */
const props = defineProps<{ tournamentId: number; players: Player[] }>()

const { data: highlights } = useLive(
  () => props.tournamentId,
  (id) => ask(api.progress.tournaments[':id'].highlights.$get(byId(id))),
)
const shown = computed(() =>
  props.players.flatMap((player) => {
    const said = highlights.value?.find(({ playerId }) => playerId === player.id)?.said
    return said ? { player, said } : []
  }),
)
</script>

<template>
  <ul v-if="shown.length > 0" class="highlights" :aria-label="t('highlights.title')">
    <li v-for="{ player, said } in shown" :key="player.id" class="paper" :style="player.colour">
      <PlayerChip :player />
      <p>{{ say(said) }}</p>
    </li>
  </ul>
</template>

<style scoped>
.highlights {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(13em, 1fr));
  gap: 0.5em;
}

li {
  padding: 0.4em 0.7em;
  border-left: 4px solid var(--player);
}

p {
  line-height: 1.2;
  overflow-wrap: anywhere;
}
</style>
