<script setup lang="ts">
import { computed, ref, watch } from 'vue'
import PhotoThumb from '../common/PhotoThumb.vue'
import PlayerChip from '../common/PlayerChip.vue'
import { t } from '../common/words.ts'
import { usePlace } from '../play/place.ts'
import { useTable } from '../play/table.ts'
import { useTournament } from '../play/tournament.ts'
import { handInFiles } from '../sheets/hand-in.ts'
import { removeSheet } from '../sheets/sheet-commands.ts'
import SheetStatus from '../sheets/SheetStatus.vue'
import CameraDialog from './CameraDialog.vue'

const emit = defineEmits<{ close: [] }>()
const { playerOf } = useTournament()
const { hasTables } = usePlace()
const { sheets, seated } = useTable()
const shots = ref(0)
const before = new Set(sheets.value.map(({ id }) => id))
const taken = computed(() => sheets.value.filter(({ id }) => !before.has(id)).reverse())

// One picture of everyone's sheets leaves nothing more to take.
watch(taken, ({ length }) => shots.value === 1 && length >= Math.max(2, seated.value.length) && emit('close'))

async function take(frame: File): Promise<void> {
  shots.value++
  await handInFiles([frame])
}
</script>

<template>
  <CameraDialog
    v-slot="{ isCoarse }"
    :title="t('webcam.title')"
    :action="t('webcam.take')"
    @take="take"
    @close="emit('close')"
  >
    <section class="stack" :aria-label="t('webcam.sheetsTaken')">
      <p v-if="isCoarse" class="warning">{{ t('webcam.coarse') }}</p>
      <p v-if="hasTables && shots > 0" role="status">
        {{ t('webcam.taken', { count: shots }) }}
      </p>
      <p v-else-if="taken.length === 0" class="hint">
        {{ t('webcam.advice') }}
      </p>
      <div v-for="sheet in taken" :key="sheet.id" class="taken">
        <PhotoThumb v-if="sheet.photo" :photo="sheet.photo" />
        <div class="grow">
          <strong v-if="sheet.playerId"><PlayerChip :player="playerOf(sheet.playerId)" /></strong>
          <strong v-else>{{ t('sheets.noPlayerYet') }}</strong>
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
