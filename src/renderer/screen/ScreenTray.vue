<script setup lang="ts">
import { computed } from 'vue'
import type { ScreenRound } from '../../main/referee/screen/screen-view.ts'
import { editions } from '../../shared/games/boggle/editions.ts'
import DiceTray from '../common/DiceTray.vue'
import FoggleTray from '../games/foggle/FoggleTray.vue'
import type { Seat } from './seats.ts'

const props = defineProps<{ round: ScreenRound; seats: Seat[]; path?: readonly number[] }>()

const blanks = computed(() => {
  const { game, edition } = props.round
  return Array<string>((game === 'boggle' ? editions[edition].size : 4) ** 2).fill('')
})
/** The players' keys are listed beside their names, where there is room for forty. */
const sided = computed(() => props.seats.map(({ player, side }) => ({ player, side })))
</script>

<template>
  <DiceTray v-if="round.setup?.game === 'boggle'" :faces="round.setup.board" :path traced />
  <FoggleTray
    v-else-if="round.setup?.grid.length"
    :setup="round.setup"
    :rules="round.rules"
    :seats="sided"
    :path
  />
  <div v-else class="covered">
    <DiceTray :faces="blanks" />
    <p class="paper">
      {{ round.hasBegun ? 'Look at the dice on the table' : 'The dice appear when the timer starts' }}
    </p>
  </div>
</template>

<style scoped>
.covered {
  position: relative;
  display: grid;
  place-items: center;
}

.covered :deep(.die) {
  opacity: 0.25;
}

p {
  position: absolute;
  width: 70%;
  font: 2.2rem/1.1 var(--hand);
  text-align: center;
  rotate: -3deg;
}
</style>
