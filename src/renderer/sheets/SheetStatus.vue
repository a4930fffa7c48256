<script setup lang="ts">
import { computed } from 'vue'
import type { SheetView } from '../../main/referee/table/table-view.ts'
import { readingProgress } from '../common/live.ts'
import { say, t } from '../common/words.ts'
import { useEntries } from '../play/entries.ts'
import { useTable } from '../play/table.ts'
import { useTournament } from '../play/tournament.ts'
import { readAgain, removeSheet } from './sheet-commands.ts'

const props = defineProps<{ sheet: SheetView }>()
const { entryKind } = useTournament()
const { table } = useTable()
const { isUnsure } = useEntries()

const listed = computed(
  () => props.sheet.entries.filter(({ state }) => state !== 'dropped' && state !== 'crossed-out').length,
)
const crossedOut = computed(
  () =>
    props.sheet.entries.filter(
      ({ state, isPrint, isEarlier }) => state === 'crossed-out' && !isPrint && !isEarlier,
    ).length,
)
const earlier = computed(() => props.sheet.entries.filter(({ isEarlier }) => isEarlier).length)
const unsure = computed(() => props.sheet.entries.filter(isUnsure).length)
</script>

<template>
  <div class="status">
    <template v-if="sheet.status === 'waiting'">
      <span v-if="table?.problem" class="hint">{{ t('sheets.waitsForBoard') }}</span>
      <progress
        v-else
        :value="readingProgress.get(sheet.id) ?? 0"
        :aria-label="t('sheets.readingSheet', { sheet: sheet.label })"
      />
    </template>
    <p v-else-if="sheet.status === 'read'">
      {{ t(entryKind === 'word' ? 'sheets.words' : 'sheets.sums', { count: listed })
      }}<template v-if="crossedOut">, {{ t('sheets.crossedOut', { count: crossedOut }) }}</template
      ><template v-if="unsure"
        >, <mark>{{ t('sheets.toReview', { count: unsure }) }}</mark></template
      >
    </p>
    <p v-else-if="sheet.status === 'cancelled'" class="bad">{{ t('sheets.cancelled') }}</p>
    <p v-if="earlier > 0" class="hint">{{ t('sheets.earlierInk', { count: earlier }) }}</p>
    <p
      v-if="sheet.message && sheet.status !== 'waiting'"
      :class="sheet.status === 'failed' ? 'bad' : 'warning'"
      role="status"
    >
      {{ say(sheet.message) }}
    </p>
    <div v-if="sheet.status === 'failed' || sheet.status === 'cancelled'" class="row">
      <button class="small" @click="readAgain({ of: 'sheets', id: sheet.id })">
        {{ t('sheets.readAgain') }}
      </button>
      <button
        class="small"
        :aria-label="t('sheets.removeSheet', { sheet: sheet.label })"
        @click="removeSheet(sheet.id)"
      >
        {{ t('sheets.remove') }}
      </button>
    </div>
  </div>
</template>

<style scoped>
.status {
  font-size: 0.9rem;
}

progress {
  width: 100%;
}

mark {
  padding-inline: 0.2em;
  background: var(--marker);
  color: inherit;
  white-space: nowrap;
}
</style>
