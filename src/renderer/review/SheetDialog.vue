<script setup lang="ts">
import { computed, ref } from 'vue'
import type { EntryView } from '../../main/referee/table/table-view.ts'
import { api, byId } from '../common/api.ts'
import AppDialog from '../common/AppDialog.vue'
import { command } from '../common/command.ts'
import KeyButton from '../common/KeyButton.vue'
import { say } from '../common/words.ts'
import { usePlay } from '../play/play.ts'
import { assignSheet, settle } from '../sheets/sheet-commands.ts'
import CorrectDialog from './CorrectDialog.vue'
import SheetPhoto from './SheetPhoto.vue'

const props = defineProps<{ sheetId: number }>()
const emit = defineEmits<{ close: [] }>()
const play = usePlay()
const sheet = computed(() => play.sheets.find(({ id }) => id === props.sheetId))
const correcting = ref<number[]>()
const litId = ref<number>()
const isWhole = ref(false)

const notes: Record<EntryView['state'], string> = {
  sure: '',
  confirmed: '',
  unsure: 'unsure',
  dropped: 'dropped',
  'crossed-out': 'crossed out',
}

async function addMissed(x: number, y: number): Promise<void> {
  correcting.value = await command(() =>
    api.sheets[':id'].missed.$post({ ...byId(props.sheetId), json: { x, y } }),
  )
}
</script>

<template>
  <AppDialog
    v-if="sheet"
    :title="say(sheet.label)"
    :width="sheet.photo ? '76rem' : '40rem'"
    @close="emit('close')"
  >
    <div class="body" :class="{ photographed: sheet.photo }">
      <SheetPhoto
        v-if="sheet.photo"
        :photo="sheet.photo"
        :entries="sheet.entries"
        :is-whole
        :lit-id
        @pick="correcting = [$event]"
        @point="addMissed"
        @light="litId = $event"
      />
      <div class="stack side">
        <label class="field">
          <span>Whose sheet</span>
          <select
            :value="sheet.playerId"
            @change="assignSheet(sheet.id, Number(($event.target as HTMLSelectElement).value))"
          >
            <option v-for="{ id, name } in play.seated" :key="id" :value="id">{{ name }}</option>
          </select>
        </label>
        <KeyButton v-if="sheet.photo" class="small" press="z" @act="isWhole = !isWhole">{{
          isWhole ? 'Closer' : 'The whole page'
        }}</KeyButton>
        <p class="hint">
          Click an entry to correct it or bring it back.<template v-if="sheet.photo">
            Click writing that has no box to add it.</template
          >
        </p>
        <ul aria-label="Entries">
          <li v-for="{ id, text, state, isPrint } in sheet.entries" :key="id">
            <button
              class="quiet"
              :class="{ lit: id === litId }"
              @click="isPrint && text ? settle([{ id, text }]) : (correcting = [id])"
              @pointerenter="litId = id"
              @focus="litId = id"
            >
              <span
                class="written"
                :class="[play.noun, { struck: state === 'dropped' || state === 'crossed-out' }]"
                >{{ ((isPrint || state !== 'crossed-out') && text) || '……' }}</span
              >
              <span class="hint">{{ isPrint ? 'print' : notes[state] }}</span>
            </button>
          </li>
        </ul>
      </div>
    </div>
    <CorrectDialog v-if="correcting" :entry-ids="correcting" @close="correcting = undefined" />
  </AppDialog>
</template>

<style scoped>
.photographed {
  display: grid;
  grid-template: minmax(0, 1fr) / minmax(0, 1fr) 24rem;
  gap: 1rem;
  height: calc(100vh - 8rem);
}

.side {
  padding: 4px;
  overflow: auto;
}

ul {
  columns: 10rem;
}

li button {
  justify-content: start;
  width: 100%;
  padding-block: 0.05rem;
  font-size: 1.2rem;
  white-space: normal;
}

li button.lit {
  background: var(--marker);
}

li .hint {
  font-size: 0.8rem;
  white-space: nowrap;
}
</style>
