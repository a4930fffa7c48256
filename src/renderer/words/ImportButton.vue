<script setup lang="ts">
import { ref, shallowRef } from 'vue'
import type { ImportSummary } from '../../main/referee/core/dictionaries.ts'
import { limits } from '../../shared/limits.ts'
import { api } from '../common/api.ts'
import AppDialog from '../common/AppDialog.vue'
import { attempt } from '../common/command.ts'
import { count } from '../common/format.ts'
import { useNotices } from '../common/notices.ts'
import { pickFiles, sizeProblem } from '../common/pick-files.ts'

const emit = defineEmits<{ imported: [name: string] }>()
const preview = shallowRef<ImportSummary>()
const label = ref('')
const isBusy = ref(false)
let body = new FormData()

const kinds: Record<ImportSummary['kind'], string> = {
  list: 'a plain list',
  csv: 'a table',
  lexicon: 'a lexicon with definitions',
  hunspell: 'a Hunspell dictionary',
}

async function choose(): Promise<void> {
  const files = await pickFiles('')
  if (files.length === 0) return
  const problem = files.map((file) => sizeProblem(file, limits.wordListBytes)).find(Boolean)
  if (problem) return useNotices().complain(problem)
  body = new FormData()
  for (const file of files) body.append('file', file)
  isBusy.value = true
  preview.value = await attempt(() => api.dictionaries.preview.$post({}, { init: { body } }))
  label.value = preview.value?.label ?? ''
  isBusy.value = false
}

async function keep(): Promise<void> {
  isBusy.value = true
  const kept = await attempt(() =>
    api.dictionaries.$post({ query: { label: label.value } }, { init: { body } }),
  )
  isBusy.value = false
  if (!kept) return
  preview.value = undefined
  emit('imported', kept.name)
}
</script>

<template>
  <button type="button" :disabled="isBusy" @click="choose">
    <template v-if="isBusy">Reading…</template>
    <slot v-else />
  </button>
  <Teleport to="body">
    <AppDialog v-if="preview" title="Import a word list" width="40rem" @close="preview = undefined">
      <p>
        <strong>{{ count(preview.count, 'word') }}</strong> in {{ kinds[preview.kind]
        }}<template v-if="preview.defined"
          >, {{ preview.defined.toLocaleString('en') }} of them defined</template
        >.
      </p>
      <p class="written word sample">{{ preview.sample.join(', ') }}</p>
      <table v-if="preview.skipped.length > 0">
        <thead>
          <tr>
            <th>Skipped</th>
            <th>Why</th>
            <th>Such as</th>
          </tr>
        </thead>
        <tbody>
          <tr v-for="{ reason, count: number, examples } in preview.skipped" :key="reason">
            <td>{{ number.toLocaleString('en') }}</td>
            <td>{{ reason }}</td>
            <td class="hint">{{ examples.join(', ') }}</td>
          </tr>
        </tbody>
      </table>
      <p v-else class="hint">Nothing was skipped.</p>
      <form class="row name" @submit.prevent="keep">
        <label class="field grow"
          ><span>Call it</span><input v-model="label" required maxlength="80" autofocus
        /></label>
        <button class="primary" :disabled="isBusy">Import</button>
      </form>
    </AppDialog>
  </Teleport>
</template>

<style scoped>
.sample {
  font-size: 1.2rem;
}

.name {
  align-items: end;
}

td {
  overflow-wrap: anywhere;
}
</style>
