<script setup lang="ts">
import { computed } from 'vue'
import { sizeOf } from '../../../shared/games/boggle/dice.ts'
import { trayMargin } from '../../../shared/games/boggle/photographed.ts'
import { photoUrl } from '../../common/api.ts'
import { t } from '../../common/words.ts'
import { useTable } from '../../play/table.ts'
import BoardProblem from './BoardProblem.vue'
import DoubtfulDice from './DoubtfulDice.vue'

const { table } = useTable()
const tray = computed(() => table.value?.tray)
const size = computed(() => (table.value?.setup?.game === 'boggle' ? sizeOf(table.value.setup.board) : 0))
const side = computed(() => size.value + 2 * trayMargin)
</script>

<template>
  <section v-if="tray" class="photo" :aria-label="t('boggleScreens.dicePhoto')">
    <svg :viewBox="`0 0 ${side} ${side}`" role="img" :aria-label="t('boggleScreens.trayStraightened')">
      <image :href="photoUrl(tray.photo)" :width="side" :height="side" />
      <rect
        v-for="{ die } in tray.doubts"
        :key="die"
        :x="trayMargin + (die % size)"
        :y="trayMargin + Math.floor(die / size)"
        width="1"
        height="1"
        rx="0.2"
      />
    </svg>
    <div class="stack grow">
      <DoubtfulDice>{{ t('boggleScreens.pickFace') }}</DoubtfulDice>
      <p v-if="tray.doubts.length === 0" role="status">
        <strong>{{ t('boggleScreens.readFromPhoto') }}</strong>
        <br />
        <span class="hint">{{ t('boggleScreens.changeDie') }}</span>
      </p>
    </div>
  </section>
  <BoardProblem />
</template>

<style scoped>
.photo {
  display: flex;
  align-items: start;
  gap: 1rem;
}

.photo > svg {
  flex: none;
  width: min(42%, 40vh);
  border-radius: var(--radius);
  box-shadow: var(--shadow);
}

.photo > .stack {
  min-width: 0;
}

rect {
  fill: none;
  stroke: #ffc933;
  stroke-width: 0.08;
}
</style>
