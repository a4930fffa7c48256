<script setup lang="ts">
import { computed } from 'vue'
import PlayerChip from '../common/PlayerChip.vue'
import type { Player } from '../common/players.ts'
import { say, t } from '../common/words.ts'
import { useTable } from '../play/table.ts'
import SheetStatus from './SheetStatus.vue'
import SheetThumb from './SheetThumb.vue'

/** A player's sheets, or without a player those that are still being read. It `keepsRoom` for one that may come. */
const props = defineProps<{ player?: Player; keepsRoom?: boolean }>()
defineEmits<{ open: [sheetId: number] }>()
const { sheets: tableSheets } = useTable()
const sheets = computed(() =>
  tableSheets.value.filter(({ playerId }) => playerId === (props.player?.id ?? null)),
)
</script>

<template>
  <section
    class="paper stack"
    :style="player?.colour"
    :aria-label="player?.name ?? t('sheets.noPlayerYet')"
    :data-player="player?.id"
  >
    <h2>
      <PlayerChip v-if="player" :player /><template v-else>{{ t('sheets.noPlayerYet') }}</template>
    </h2>
    <div class="sheets">
      <div v-for="sheet in sheets" :key="sheet.id" class="sheet">
        <button
          :class="{ typed: !sheet.photo }"
          :title="say(sheet.label)"
          :aria-label="t('sheets.openSheet', { sheet: sheet.label })"
          @click="$emit('open', sheet.id)"
        >
          <SheetThumb v-if="sheet.photo" :photo="sheet.photo" :entries="sheet.entries" />
          <template v-else>{{ say(sheet.label) }}</template>
        </button>
        <SheetStatus :sheet />
      </div>
    </div>
    <p v-if="sheets.length === 0" class="hint" :class="{ empty: keepsRoom }">{{ t('sheets.noSheetYet') }}</p>
  </section>
</template>

<style scoped>
section {
  gap: 0.5rem;
  padding: 0.7rem 0.9rem;
  border-top: 5px solid var(--player, var(--edge));
}

.empty {
  min-height: var(--sheet-height);
}

.sheets {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(7rem, var(--sheet-width, 1fr)));
  gap: 0.6rem;
}

.sheet {
  display: grid;
  align-content: start;
  gap: 0.4rem;
}

.sheet > button {
  height: var(--sheet-height);
  padding: 0;
  overflow: hidden;
  border-color: transparent;
  background: var(--paper-shade);
  white-space: normal;
}

.sheet > .typed {
  height: 3rem;
}

.sheet > button:hover {
  border-color: var(--accent);
}
</style>
