<script setup lang="ts">
import { computed, ref } from 'vue'
import { sizeOf } from '../../../shared/games/boggle/dice.ts'
import { trayMargin } from '../../../shared/games/boggle/photographed.ts'
import { photoUrl } from '../../common/api.ts'
import KeyButton from '../../common/KeyButton.vue'
import { pickFiles } from '../../common/pick-files.ts'
import { usePlay } from '../../play/play.ts'
import CameraButton from '../../sheets/CameraButton.vue'
import { photoTypes } from '../../sheets/hand-in.ts'
import CameraDialog from '../../webcam/CameraDialog.vue'
import BoardProblem from './BoardProblem.vue'
import DoubtfulDice from './DoubtfulDice.vue'
import { isReadingDice, photographDice } from './photograph.ts'

const play = usePlay()
const isFilming = ref(false)
const tray = computed(() => play.table?.tray)
const size = computed(() => (play.table?.setup?.game === 'boggle' ? sizeOf(play.table.setup.board) : 0))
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
  <section class="photo" aria-label="Photo of the dice">
    <svg v-if="tray" :viewBox="`0 0 ${side} ${side}`" role="img" aria-label="The tray, straightened">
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
      <DoubtfulDice>Pick its face, or type over it on the board.</DoubtfulDice>
      <div class="row">
        <p v-if="isReadingDice" class="grow" role="status">Reading the dice…</p>
        <p v-else-if="!tray" class="grow"><strong>Drop a photo of the dice</strong></p>
        <p v-else-if="tray.doubts.length === 0" class="grow" role="status">
          <strong>Read from this photo.</strong>
          <br />
          <span class="hint">To change a die, click it and type.</span>
        </p>
        <div class="row">
          <CameraButton :is-small="Boolean(tray)" />
          <KeyButton :class="{ small: tray }" press="Mod+e" @act="isFilming = true">Webcam</KeyButton>
          <KeyButton :class="{ small: tray }" press="Mod+o" @act="pick">Pick a photo</KeyButton>
        </div>
      </div>
      <BoardProblem />
    </div>
    <CameraDialog
      v-if="isFilming"
      title="Show the dice to the camera"
      action="Take the dice"
      :busy="isReadingDice"
      @take="take"
      @close="isFilming = false"
    >
      <p class="hint">
        Take the lid off, tilt the tray or the camera until every die shows, and press Space.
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
