<script setup lang="ts">
import { computed, ref } from 'vue'
import { sizeOf } from '../../../shared/games/boggle/dice.ts'
import { trayMargin } from '../../../shared/games/boggle/photographed.ts'
import { photoUrl } from '../../common/api.ts'
import KeyButton from '../../common/KeyButton.vue'
import { pickFiles } from '../../common/pick-files.ts'
import { t } from '../../common/words.ts'
import { useTable } from '../../play/table.ts'
import CameraButton from '../../sheets/CameraButton.vue'
import { photoTypes } from '../../sheets/hand-in.ts'
import CameraDialog from '../../webcam/CameraDialog.vue'
import BoardProblem from './BoardProblem.vue'
import DoubtfulDice from './DoubtfulDice.vue'
import { isReadingDice, photographDice } from './photograph.ts'

const { table } = useTable()
const isFilming = ref(false)
const tray = computed(() => table.value?.tray)
const size = computed(() => (table.value?.setup?.game === 'boggle' ? sizeOf(table.value.setup.board) : 0))
const side = computed(() => size.value + 2 * trayMargin)

async function pick(): Promise<void> {
  const [file] = await pickFiles(photoTypes, false)
  if (file) await photographDice(file)
}

async function take(frame: File): Promise<void> {
  if (await photographDice(frame)) isFilming.value = false
}
</script>

<template>
  <section class="photo" :aria-label="t('boggleScreens.dicePhoto')">
    <svg
      v-if="tray"
      :viewBox="`0 0 ${side} ${side}`"
      role="img"
      :aria-label="t('boggleScreens.trayStraightened')"
    >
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
      <div class="row">
        <p v-if="isReadingDice" class="grow" role="status">{{ t('boggleScreens.readingDice') }}</p>
        <p v-else-if="!tray" class="grow">
          <strong>{{ t('boggleScreens.dropPhoto') }}</strong>
        </p>
        <p v-else-if="tray.doubts.length === 0" class="grow" role="status">
          <strong>{{ t('boggleScreens.readFromPhoto') }}</strong>
          <br />
          <span class="hint">{{ t('boggleScreens.changeDie') }}</span>
        </p>
        <div class="row">
          <CameraButton :is-small="Boolean(tray)" />
          <KeyButton :class="{ small: tray }" press="Mod+e" @act="isFilming = true">{{
            t('boggleScreens.webcam')
          }}</KeyButton>
          <KeyButton :class="{ small: tray }" press="Mod+o" @act="pick">{{
            t('boggleScreens.pickPhoto')
          }}</KeyButton>
        </div>
      </div>
      <BoardProblem />
    </div>
    <CameraDialog
      v-if="isFilming"
      :title="t('boggleScreens.showToCamera')"
      :action="t('boggleScreens.takeDice')"
      :busy="isReadingDice"
      @take="take"
      @close="isFilming = false"
    >
      <p class="hint">
        {{ t('boggleScreens.cameraAdvice') }}
      </p>
    </CameraDialog>
  </section>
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

.row > p {
  flex-basis: 12rem;
}

.row {
  flex-wrap: wrap;
}

rect {
  fill: none;
  stroke: #ffc933;
  stroke-width: 0.08;
}
</style>
