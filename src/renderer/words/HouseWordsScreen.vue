<script setup lang="ts">
import { computed, reactive, ref } from 'vue'
import type { LanguageName } from '../../shared/languages/names.ts'
import { languages } from '../../shared/languages/registry.ts'
import type { Decision } from '../../shared/round.ts'
import { api, ask } from '../common/api.ts'
import ChoiceGroup from '../common/ChoiceGroup.vue'
import { command } from '../common/command.ts'
import { showDay } from '../common/format.ts'
import { always, useLive } from '../common/live.ts'
import TopBar from '../common/TopBar.vue'
import { t } from '../common/words.ts'
import UndoButtons from '../play/UndoButtons.vue'
import LanguageField from './LanguageField.vue'

const routes = api['house-words']
const { data: words } = useLive(always, () => ask(routes.$get()))
const { data: inPlay } = useLive(always, () => ask(routes.language.$get()))
const draft = reactive({ word: '', decision: 'allow' as Decision, note: '' })
const picked = ref<LanguageName>()
const language = computed({
  get: () => picked.value ?? inPlay.value ?? 'en',
  set: (name) => (picked.value = name),
})
const showsLanguages = computed(() => words.value?.some((word) => word.language !== inPlay.value))

async function add(): Promise<void> {
  const typed = { ...draft }
  const json = { ...typed, language: picked.value }
  // The next word may be under way by the time this one is saved.
  draft.word = draft.note = ''
  if (!(await command(() => routes.$post({ json }))) && draft.word === '') Object.assign(draft, typed)
}

const remove = (word: string, language: LanguageName): unknown =>
  command(() => routes[':word'].$delete({ param: { word: encodeURIComponent(word) }, query: { language } }))
</script>

<template>
  <TopBar>
    <span class="grow" />
    <UndoButtons />
  </TopBar>
  <main class="screen">
    <div class="page">
      <h1>{{ t('words.houseWords') }}</h1>
      <p>
        {{ t('words.aboutHouseWords') }}
      </p>
      <form class="paper row" @submit.prevent="add">
        <label class="field"
          ><span>{{ t('words.word') }}</span
          ><input v-model.trim="draft.word" required spellcheck="false"
        /></label>
        <LanguageField v-model="language" />
        <ChoiceGroup
          v-model="draft.decision"
          :label="t('words.ruling')"
          :choices="{ allow: t('words.allow'), refuse: t('words.refuse') }"
        />
        <label class="field grow"
          ><span>{{ t('words.optionalNote') }}</span
          ><input v-model="draft.note" maxlength="1000"
        /></label>
        <button class="primary">{{ t('words.add') }}</button>
      </form>
      <section v-if="words" class="paper">
        <table v-if="words.length > 0">
          <thead>
            <tr>
              <th>{{ t('words.word') }}</th>
              <th v-if="showsLanguages">{{ t('words.language') }}</th>
              <th>{{ t('words.ruling') }}</th>
              <th>{{ t('words.note') }}</th>
              <th>{{ t('words.since') }}</th>
              <th>
                <span class="unseen">{{ t('words.remove') }}</span>
              </th>
            </tr>
          </thead>
          <tbody>
            <tr v-for="{ id, subject, proper, language: own, decision, note, madeAt } in words" :key="id">
              <td class="written word">{{ proper }}</td>
              <td v-if="showsLanguages">{{ t(languages[own].label) }}</td>
              <td :class="decision === 'allow' ? 'good' : 'bad'">
                {{ decision === 'allow' ? t('words.allowed') : t('words.refused') }}
              </td>
              <td>{{ note }}</td>
              <td class="hint">{{ showDay(madeAt) }}</td>
              <td>
                <button
                  class="small"
                  :aria-label="t('words.removeNamed', { name: proper })"
                  @click="remove(subject, own)"
                >
                  {{ t('words.remove') }}
                </button>
              </td>
            </tr>
          </tbody>
        </table>
        <p v-else class="hint">{{ t('words.noHouseWords') }}</p>
      </section>
    </div>
  </main>
</template>

<style scoped>
form {
  align-items: end;
}

.written {
  font-size: 1.3rem;
}
</style>
