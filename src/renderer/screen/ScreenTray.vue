<script setup lang="ts">
import { computed } from 'vue'
import type { ScreenRound } from '../../main/referee/screen/screen-view.ts'
import { gameOf } from '../../shared/games/registry.ts'
import DiceTray from '../common/DiceTray.vue'
import { t } from '../common/words.ts'
import { screensOf } from '../games/registry.ts'
import type { Seat } from './seats.ts'

const props = defineProps<{
  round: ScreenRound
  seats: Seat[]
  path?: readonly number[]
}>()

const game = computed(() => gameOf(props.round))
const blanks = computed(() => Array<string>(game.value.sizeOf(props.round.edition) ** 2).fill(''))
/** The players' keys are listed beside their names, where there is room for forty. */
const sided = computed(() => props.seats.map(({ player, side }) => ({ player, side })))
</script>

<template>
  <component
    :is="screensOf(round.game).Tray"
    v-if="round.setup && game.facesOf(round.setup).length > 0"
    :setup="round.setup"
    :rules="round.rules"
    :seats="sided"
    :path
  />
  <div v-else class="covered">
    <DiceTray :faces="blanks" />
    <p class="paper">
      {{ round.hasBegun ? t('screen.lookAtTable') : t('screen.diceAppear') }}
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
