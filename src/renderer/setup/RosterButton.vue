<script setup lang="ts">
import { computed, ref, shallowRef } from 'vue'
import type { GridChoices } from '../../shared/file-grid.ts'
import { limits } from '../../shared/limits.ts'
import type { RosterPreview } from '../../main/files/players.ts'
import { api } from '../common/api.ts'
import AppDialog from '../common/AppDialog.vue'
import { command, commandsDone } from '../common/command.ts'
import GridPicker from '../common/GridPicker.vue'
import { useNotices } from '../common/notices.ts'
import { pickFiles, sizeProblem } from '../common/pick-files.ts'
import { say, t } from '../common/words.ts'

/** Takes names from a class list, as a file or through `onPaste`, once a person has checked them. */
const emit = defineEmits<{ names: [names: string[]] }>()
const roster = shallowRef<RosterPreview>()
const text = ref('')
const chosen = shallowRef<GridChoices>({})

const preview = (): Promise<RosterPreview | undefined> =>
  command(
    () => api.rosters.preview.$post({ json: { text: text.value, choices: chosen.value } }),
    t('setup.classList'),
  )

const choices = computed({
  get: () => chosen.value,
  async set(value) {
    chosen.value = value
    const answer = await preview()
    if (roster.value && answer) roster.value = answer
  },
})

async function open(content: string): Promise<void> {
  text.value = content
  chosen.value = {}
  roster.value = await preview()
}

async function choose(): Promise<void> {
  const [body] = await pickFiles('', false)
  if (!body) return
  const problem = sizeProblem(body, limits.rosterBytes)
  if (problem) return useNotices().complain(problem)
  const content = await command(() => api.rosters.text.$post({}, { init: { body } }), body.name)
  if (content !== undefined) await open(content)
}

/** Opens the preview for pasted rows of cells. Anything simpler is pasted as usual. */
function onPaste(event: ClipboardEvent): void {
  const pasted = event.clipboardData?.getData('text') ?? ''
  if (pasted.split('\n').filter((line) => /\S *[\t,;]+ *\S/.test(line)).length < 2) return
  event.preventDefault()
  void open(pasted)
}

async function use(): Promise<void> {
  await commandsDone()
  const names = roster.value?.names ?? []
  roster.value = undefined
  if (names.length > 0) emit('names', names)
}

defineExpose({ onPaste })
</script>

<template>
  <button type="button" class="small" @click="choose"><slot /></button>
  <Teleport to="body">
    <AppDialog v-if="roster" :title="t('setup.rosterTitle')" width="52rem" @close="roster = undefined">
      <p class="hint">
        {{ t('setup.rosterAdvice') }}
      </p>
      <GridPicker v-model="choices" :grid="roster.grid" />
      <p class="written names" role="status">{{ roster.names.join(', ') }}</p>
      <form class="row" @submit.prevent="use">
        <p class="problem grow" role="alert">{{ roster.problem && say(roster.problem) }}</p>
        <button class="primary" :disabled="roster.names.length === 0" autofocus>
          {{ t('setup.useNames', { count: roster.names.length }) }}
        </button>
      </form>
    </AppDialog>
  </Teleport>
</template>

<style scoped>
.names {
  max-height: 9rem;
  overflow-y: auto;
  font-size: 1.25rem;
}

.problem {
  color: var(--red);
  font-weight: 700;
}
</style>
