<script setup lang="ts">
import { computed, ref } from 'vue'
import type { EntryView } from '../../main/referee/table/table-view.ts'
import { api, byId } from '../common/api.ts'
import AppDialog from '../common/AppDialog.vue'
import { command, commandsDone } from '../common/command.ts'
import KeyButton from '../common/KeyButton.vue'
import { say, t } from '../common/words.ts'
import { useTable } from '../play/table.ts'
import { useTournament } from '../play/tournament.ts'
import { assignSheet, removeSheet, settle } from '../sheets/sheet-commands.ts'
import CorrectDialog from './CorrectDialog.vue'
import SheetPhoto from './SheetPhoto.vue'

const props = defineProps<{ sheetId: number }>()
const emit = defineEmits<{ close: [] }>()
const { entryKind } = useTournament()
const { seated, sheets } = useTable()
const sheet = computed(() => sheets.value.find(({ id }) => id === props.sheetId))
const correcting = ref<number[]>()
const litId = ref<number>()
const isWhole = ref(false)

const notes: Record<EntryView['state'], string> = {
  sure: '',
  confirmed: '',
  unsure: t('review.stateUnsure'),
  dropped: t('review.stateDropped'),
  'crossed-out': t('review.stateCrossedOut'),
}

/** The entries that were there before a click on the paper. */
let known: Set<number> | undefined

/** A click only proposes an entry. One that the game master does not confirm is left out. */
async function endCorrection(): Promise<void> {
  const before = known
  correcting.value = known = undefined
  await commandsDone()
  const unconfirmed = sheet.value?.entries.filter(
    ({ id, state }) => before?.has(id) === false && state === 'unsure',
  )
  if (unconfirmed?.length) await settle(unconfirmed.map(({ id }) => ({ id, text: null })))
}

/** Print and old ink were read like the rest, so one click brings them in. */
function pick(id: number): void {
  const { text, isPrint, isEarlier } = sheet.value?.entries.find((entry) => entry.id === id) ?? {}
  if (text && (isPrint || isEarlier)) void settle([{ id, text }])
  else correcting.value = [id]
}

function remove(): void {
  void removeSheet(props.sheetId)
  emit('close')
}

async function addMissed(x: number, y: number): Promise<void> {
  known = new Set(sheet.value?.entries.map(({ id }) => id))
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
        @pick="pick"
        @point="addMissed"
        @light="litId = $event"
      />
      <div class="stack side">
        <label class="field">
          <span>{{ t('review.whoseSheet') }}</span>
          <select
            :value="sheet.playerId"
            @change="assignSheet(sheet.id, Number(($event.target as HTMLSelectElement).value))"
          >
            <option v-for="{ id, name } in seated" :key="id" :value="id">{{ name }}</option>
          </select>
        </label>
        <div class="row">
          <KeyButton v-if="sheet.photo" class="small" press="z" @act="isWhole = !isWhole">{{
            isWhole ? t('review.closer') : t('review.wholePage')
          }}</KeyButton>
          <button class="small" @click="remove">{{ t('review.removeSheet') }}</button>
        </div>
        <p class="hint">
          {{ t('review.clickToCorrect')
          }}<template v-if="sheet.photo"> {{ ' ' }}{{ t('review.clickToAdd') }}</template>
        </p>
        <ul :aria-label="t('review.entries')">
          <li v-for="{ id, text, state, isPrint, isEarlier } in sheet.entries" :key="id">
            <button
              class="quiet"
              :class="{ lit: id === litId, earlier: isEarlier }"
              @click="pick(id)"
              @pointerenter="litId = id"
              @focus="litId = id"
            >
              <span
                class="written"
                :class="[
                  entryKind,
                  { struck: !isEarlier && (state === 'dropped' || state === 'crossed-out') },
                ]"
                >{{ ((isPrint || isEarlier || state !== 'crossed-out') && text) || '……' }}</span
              >
              <span class="hint">{{
                isEarlier ? t('review.stateEarlier') : isPrint ? t('review.statePrint') : notes[state]
              }}</span>
            </button>
          </li>
        </ul>
      </div>
    </div>
    <CorrectDialog v-if="correcting" :entry-ids="correcting" @close="endCorrection" />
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

li button.earlier {
  color: var(--pencil);
}

li .hint {
  font-size: 0.8rem;
  white-space: nowrap;
}
</style>
