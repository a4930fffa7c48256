<script setup lang="ts">
import { computed, ref } from 'vue'
import PhotoThumb from '../common/PhotoThumb.vue'
import PlayerChip from '../common/PlayerChip.vue'
import { say, t } from '../common/words.ts'
import { usePlace } from '../play/place.ts'
import { useTable } from '../play/table.ts'
import { useTournament } from '../play/tournament.ts'
import { handInFiles } from '../sheets/hand-in.ts'
import { removeSheet } from '../sheets/sheet-commands.ts'
import SheetStatus from '../sheets/SheetStatus.vue'
import CameraDialog from './CameraDialog.vue'

const { playerOf } = useTournament()
const { hasTables } = usePlace()
const { sheets } = useTable()
const names = ref<string[]>([])
const taken = computed(() => sheets.value.filter(({ label }) => names.value.includes(say(label))).reverse())

async function take(frame: File): Promise<void> {
  names.value.push(frame.name)
  await handInFiles([frame])
}
</script>

<template>
  <CameraDialog v-slot="{ isCoarse }" :title="t('webcam.title')" :action="t('webcam.take')" @take="take">
    <section class="stack" :aria-label="t('webcam.sheetsTaken')">
      <p v-if="isCoarse" class="warning">{{ t('webcam.coarse') }}</p>
      <p v-if="hasTables && names.length > 0" role="status">
        {{ t('webcam.taken', { count: names.length }) }}
      </p>
      <p v-else-if="taken.length === 0" class="hint">
        {{ t('webcam.advice') }}
      </p>
      <div v-for="sheet in taken" :key="sheet.id" class="taken">
        <PhotoThumb v-if="sheet.photo" :photo="sheet.photo" />
        <div class="grow">
          <strong v-if="sheet.playerId"><PlayerChip :player="playerOf(sheet.playerId)" /></strong>
          <strong v-else>{{ t('webcam.noPlayer') }}</strong>
          <SheetStatus :sheet />
        </div>
        <button
          class="quiet small"
          :aria-label="t('sheets.removeSheet', { sheet: sheet.label })"
          @click="removeSheet(sheet.id)"
        >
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
