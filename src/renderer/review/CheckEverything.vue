<script setup lang="ts">
import { computed } from 'vue'
import { api } from '../common/api.ts'
import { command } from '../common/command.ts'
import { usePlay } from '../play/play.ts'

const emit = defineEmits<{ chosen: [everything: boolean] }>()
const play = usePlay()
const unchecked = computed(() => [...play.judged.values()].filter((entry) => entry.unchecked).length)

async function choose(everything: boolean): Promise<void> {
  if (await command(() => api.tables[':id'].checking.$put({ ...play.atTable, json: { everything } })))
    emit('chosen', everything)
}
</script>

<template>
  <button
    v-if="unchecked > 0"
    class="small"
    title="Also the doubtful readings that change no score"
    @click="choose(true)"
  >
    Check everything <span class="hint">{{ unchecked }} unchecked</span>
  </button>
  <button v-else-if="play.table?.checkEverything" class="small" @click="choose(false)">
    Check only what matters
  </button>
</template>
