<script setup lang="ts">
import { computed, nextTick, ref, useTemplateRef, watch } from 'vue'
import type { ImportSummary } from '../../main/referee/words/imports.ts'
import { languages } from '../../shared/languages/registry.ts'
import { message, type Message } from '../../shared/messages/message.ts'
import AppDialog from '../common/AppDialog.vue'
import GridPicker from '../common/GridPicker.vue'
import RichSentence from '../common/RichSentence.vue'
import { say, t } from '../common/words.ts'
import { showNumber } from '../race/figures.ts'
import LanguageField from './LanguageField.vue'
import { useWordListImport } from './word-list-import.ts'

const props = defineProps<{ files: File[] }>()
const emit = defineEmits<{ imported: [name: string]; close: [] }>()
const { choices, preview, problem, share, keep } = useWordListImport(props.files)
const label = ref('')
const labelField = useTemplateRef<HTMLInputElement>('labelField')
const canKeep = computed(() => share.value === undefined && Boolean(preview.value?.count))

const language = computed({
  get: () => choices.value.language ?? preview.value?.language ?? 'en',
  set: (language) => (choices.value = { ...choices.value, language }),
})

const kinds = {
  list: { plain: 'words.inList', defined: 'words.inListDefined' },
  csv: { plain: 'words.inTable', defined: 'words.inTableDefined' },
  lexicon: { plain: 'words.inLexicon', defined: 'words.inLexiconDefined' },
  hunspell: { plain: 'words.inHunspell', defined: 'words.inHunspellDefined' },
} as const

function describe({ kind, count, defined }: ImportSummary): Message {
  const words = message('words.wordCount', { count })
  return defined ? message(kinds[kind].defined, { words, defined }) : message(kinds[kind].plain, { words })
}

const caseLabels = { keepCapitalised: t('words.keepCapitalised'), keepCapitals: t('words.keepCapitals') }

watch(
  preview,
  async (first) => {
    label.value = first?.label.slice(0, 80) ?? ''
    await nextTick()
    labelField.value?.focus()
  },
  { once: true },
)

async function submit(): Promise<void> {
  const name = canKeep.value && (await keep(label.value))
  if (name) emit('imported', name)
  else labelField.value?.focus()
}
</script>

<template>
  <AppDialog
    :title="t('words.importTitle')"
    :width="preview?.grid ? '66rem' : '40rem'"
    @close="emit('close')"
  >
    <div v-if="preview" class="sides">
      <section v-if="preview.grid" class="stack">
        <p class="hint">{{ t('words.tickWords') }}</p>
        <GridPicker v-model="choices" class="grow" :grid="preview.grid" />
      </section>
      <section class="stack" :aria-busy="share !== undefined">
        <p role="status">
          <RichSentence :of="describe(preview)"
            ><template #words
              ><strong>{{ t('words.wordCount', { count: preview.count }) }}</strong></template
            ></RichSentence
          >
        </p>
        <p class="written word sample">{{ preview.sample.join(', ') }}</p>
        <table v-if="preview.skipped.length > 0" :aria-label="t('words.skipped')">
          <thead>
            <tr>
              <th>{{ t('words.skipped') }}</th>
              <th>{{ t('words.why') }}</th>
              <th>{{ t('words.suchAs') }}</th>
            </tr>
          </thead>
          <tbody>
            <tr v-for="({ reason, count, examples }, at) in preview.skipped" :key="at">
              <td>{{ showNumber(count) }}</td>
              <td>{{ say(reason) }}</td>
              <td class="hint">{{ examples.slice(0, 3).join(', ') }}</td>
            </tr>
          </tbody>
        </table>
        <p v-else class="hint">{{ t('words.nothingSkipped') }}</p>
      </section>
    </div>
    <div v-if="preview && Object.keys(preview.cases).length > 0" class="row cases">
      <template v-for="(text, choice) in caseLabels" :key="choice">
        <label v-if="choice in preview.cases">
          <input
            type="checkbox"
            :checked="choices[choice] ?? preview.cases[choice]"
            @change="choices = { ...choices, [choice]: ($event.target as HTMLInputElement).checked }"
          />
          {{ text }}
        </label>
      </template>
    </div>
    <div v-if="preview" class="row language">
      <LanguageField v-model="language" />
      <p class="hint grow">{{ t(languages[language].spellingRule) }}</p>
    </div>
    <p v-if="problem" role="alert" class="problem">{{ problem }}</p>
    <form class="row name" @submit.prevent="submit">
      <label v-if="preview" class="field grow">
        <span>{{ t('words.callIt') }}</span>
        <input ref="labelField" v-model="label" required maxlength="80" @input="problem = undefined" />
      </label>
      <label v-if="preview || !problem" class="field grow" :class="{ idle: share === undefined }">
        <span>{{ t('words.reading', { file: files[0]?.name ?? '' }) }}</span>
        <progress :value="share ?? 0" />
      </label>
      <button type="button" @click="emit('close')">{{ t('words.cancel') }}</button>
      <button v-if="preview" class="primary" :disabled="!canKeep">{{ t('words.import') }}</button>
    </form>
  </AppDialog>
</template>

<style scoped>
.sides {
  display: grid;
  grid-auto-columns: minmax(0, 1fr);
  grid-auto-flow: column;
  gap: 1.25rem;
  min-height: 0;
  overflow-y: auto;
}

.sides > section {
  align-content: start;
}

.sample {
  font-size: 1.2rem;
}

.sample,
td.hint {
  overflow-wrap: anywhere;
}

.cases {
  column-gap: 1.5rem;
}

.language {
  align-items: end;
}

.language .hint {
  flex-basis: 0;
  padding-bottom: 0.5rem;
}

.problem {
  color: var(--red);
  font-weight: 700;
}

.name {
  align-items: end;
  justify-content: end;
}

.name .field {
  flex-basis: 0;
}

progress {
  width: 100%;
  height: 2.2rem;
}

.idle {
  visibility: hidden;
}
</style>
