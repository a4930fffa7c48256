<script setup lang="ts">
import { computed, ref } from 'vue'
import { counted } from '../../shared/wording.ts'
import PhotoThumb from '../common/PhotoThumb.vue'
import PlayerChip from '../common/PlayerChip.vue'
import { say } from '../common/words.ts'
import { usePlay } from '../play/play.ts'
import { handInFiles } from '../sheets/hand-in.ts'
import { removeSheet } from '../sheets/sheet-commands.ts'
import SheetStatus from '../sheets/SheetStatus.vue'
import CameraDialog from './CameraDialog.vue'

const play = usePlay()
const names = ref<string[]>([])
const taken = computed(() => play.sheets.filter(({ label }) => names.value.includes(say(label))).reverse())

async function take(frame: File): Promise<void> {
  names.value.push(frame.name)
  await handInFiles([frame])
}
</script>

<template>
  <CameraDialog
    v-slot="{ isCoarse }"
    title="Hold a sheet up to the camera"
    action="Take the sheet"
    @take="take"
  >
    <section class="stack" aria-label="Sheets taken">
      <p v-if="isCoarse" class="warning">This camera is coarse. Take a long list in two halves.</p>
      <p v-if="play.hasTables && names.length > 0" role="status">
        {{ counted(names.length, 'picture') }} taken. Each sheet goes on to its player’s table.
      </p>
      <p v-else-if="taken.length === 0" class="hint">
        Fill the picture with the sheet, either way up, hold it still and press Space. A name at the top finds
        its player.
      </p>
      <div v-for="sheet in taken" :key="sheet.id" class="taken">
        <PhotoThumb v-if="sheet.photo" :photo="sheet.photo" />
        <div class="grow">
          <strong v-if="sheet.playerId"><PlayerChip :player="play.player(sheet.playerId)" /></strong>
          <strong v-else>No player yet</strong>
          <SheetStatus :sheet />
        </div>
        <button class="quiet small" :aria-label="`Remove ${say(sheet.label)}`" @click="removeSheet(sheet.id)">
          ✕
        </button>
      </div>
    </section>
  </CameraDialog>
</template>

<style scoped>
section {
  overflow-y: auto;
}

.taken {
  display: flex;
  align-items: start;
  gap: 0.6rem;
}

img {
  flex: none;
  width: 4rem;
  height: 4rem;
  border: 1px solid var(--edge);
  border-radius: 6px;
  object-fit: cover;
}
</style>
