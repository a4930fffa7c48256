<script setup lang="ts">
import { computed } from 'vue'
import { api } from '../common/api.ts'
import { command } from '../common/command.ts'
import { t } from '../common/words.ts'
import { useEntries } from '../play/entries.ts'
import { usePlace } from '../play/place.ts'
import { useTable } from '../play/table.ts'

const emit = defineEmits<{ chosen: [everything: boolean] }>()
const { atTable } = usePlace()
const { table } = useTable()
const { verdicts } = useEntries()
const unchecked = computed(() => [...verdicts.value.values()].filter((entry) => entry.unchecked).length)

async function choose(everything: boolean): Promise<void> {
  if (await command(() => api.tables[':id'].checking.$put({ ...atTable.value, json: { everything } })))
    emit('chosen', everything)
}
</script>

<template>
  <button v-if="unchecked > 0" :title="t('review.checkEverythingHint')" @click="choose(true)">
    {{ t('review.checkEverything') }}
    <span class="hint">{{ t('review.unchecked', { count: unchecked }) }}</span>
  </button>
  <button v-else-if="table?.checkEverything" @click="choose(false)">
    {{ t('review.checkWhatMatters') }}
  </button>
</template>
