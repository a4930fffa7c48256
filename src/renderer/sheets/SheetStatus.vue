<script setup lang="ts">
import { computed } from 'vue'
import type { SheetView } from '../../main/referee/table/table-view.ts'
import { counted } from '../../shared/wording.ts'
import { api, byId } from '../common/api.ts'
import { command } from '../common/command.ts'
import { readingProgress } from '../common/live.ts'
import { say } from '../common/words.ts'
import { usePlay } from '../play/play.ts'

const props = defineProps<{ sheet: SheetView }>()
const play = usePlay()

const listed = computed(
  () => props.sheet.entries.filter(({ state }) => state !== 'dropped' && state !== 'crossed-out').length,
)
const crossedOut = computed(
  () => props.sheet.entries.filter(({ state, isPrint }) => state === 'crossed-out' && !isPrint).length,
)
const unsure = computed(() => props.sheet.entries.filter(play.isUnsure).length)

const readAgain = (): unknown => command(() => api.sheets[':id'].read.$post(byId(props.sheet.id)))
</script>

<template>
  <div class="status">
    <template v-if="sheet.status === 'waiting'">
      <span v-if="play.table?.problem" class="hint">Waits for the board</span>
      <progress
        v-else
        :value="readingProgress.get(sheet.id) ?? 0"
        :aria-label="`Reading ${say(sheet.label)}`"
      />
    </template>
    <p v-else-if="sheet.status === 'read'">
      {{ counted(listed, play.noun) }}<template v-if="crossedOut">, {{ crossedOut }} crossed out</template
      ><template v-if="unsure"
        >, <mark>{{ unsure }} to review</mark></template
      >
    </p>
    <p v-else-if="sheet.status === 'cancelled'" class="bad">Reading was cancelled.</p>
    <p
      v-if="sheet.message && sheet.status !== 'waiting'"
      :class="sheet.status === 'failed' ? 'bad' : 'hint'"
      role="status"
    >
      {{ say(sheet.message) }}
    </p>
    <button v-if="sheet.status === 'failed' || sheet.status === 'cancelled'" class="small" @click="readAgain">
      Read again
    </button>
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
