<script setup lang="ts">
import { computed } from 'vue'
import KeyButton from '../common/KeyButton.vue'
import PhotoThumb from '../common/PhotoThumb.vue'
import { pickFiles } from '../common/pick-files.ts'
import PlayerChip from '../common/PlayerChip.vue'
import type { Player } from '../common/players.ts'
import { say, t } from '../common/words.ts'
import { useScreens } from '../games/registry.ts'
import { useTable } from '../play/table.ts'
import { handInFiles, photoTypes } from './hand-in.ts'
import { removeSheet } from './sheet-commands.ts'
import SheetStatus from './SheetStatus.vue'

const props = defineProps<{ player: Player; typeKey?: string }>()
defineEmits<{ type: []; open: [sheetId: number] }>()
const { sheets: tableSheets } = useTable()
const screens = useScreens()
const sheets = computed(() => tableSheets.value.filter(({ playerId }) => playerId === props.player.id))

const addPhotos = async (): Promise<void> => handInFiles(await pickFiles(photoTypes), props.player.id)
</script>

<template>
  <section class="paper stack" :style="player.colour" :aria-label="player.name" :data-player="player.id">
    <h2><PlayerChip :player /></h2>
    <div v-for="sheet in sheets" :key="sheet.id" class="sheet">
      <button
        class="thumb"
        :aria-label="t('sheets.openSheet', { sheet: sheet.label })"
        @click="$emit('open', sheet.id)"
      >
        <PhotoThumb v-if="sheet.photo" :photo="sheet.photo" />
        <span v-else class="written" aria-hidden="true">{{ screens.sample }}</span>
      </button>
      <div class="grow">
        <p class="label">{{ say(sheet.label) }}</p>
        <PhotoThumb
          v-if="sheet.photo && sheet.heading?.box"
          class="heading"
          :photo="sheet.photo"
          :box="sheet.heading.box"
        />
        <SheetStatus :sheet />
      </div>
      <button
        class="quiet small"
        :aria-label="t('sheets.removeSheet', { sheet: sheet.label })"
        :title="t('sheets.remove')"
        @click="removeSheet(sheet.id)"
      >
        ✕
      </button>
    </div>
    <p v-if="sheets.length === 0" class="hint">{{ t('sheets.noSheetYet') }}</p>
    <div class="row actions">
      <KeyButton
        class="small"
        :press="typeKey"
        :aria-label="t('sheets.typeFor', { name: player.name })"
        @act="$emit('type')"
        >{{ t('sheets.type') }}</KeyButton
      >
      <button class="small" :aria-label="t('sheets.photoFor', { name: player.name })" @click="addPhotos">
        {{ t('sheets.photo') }}
      </button>
    </div>
  </section>
</template>

<style scoped>
section {
  padding: 0.8rem 0.6rem 0.8rem 1rem;
  border-top: 5px solid var(--player);
}

.sheet {
  display: flex;
  align-items: start;
  gap: 0.6rem;
}

.thumb {
  flex: none;
  width: 4.5rem;
  height: 6rem;
  padding: 0;
  overflow: hidden;
  font-size: 1.4rem;
}

.thumb img {
  width: 100%;
  height: 100%;
  object-fit: cover;
}

.label {
  overflow: hidden;
  font-size: 0.9rem;
  font-weight: 700;
  text-overflow: ellipsis;
  white-space: nowrap;
}

.heading {
  display: block;
  max-width: 100%;
  height: 1.5rem;
  margin-block: 0.15rem;
  border-radius: 3px;
}

.actions {
  margin-top: auto;
}
</style>
