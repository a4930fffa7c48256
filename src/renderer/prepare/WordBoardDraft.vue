<script setup lang="ts">
import { computed, ref, watch } from 'vue'
import type { Prepared } from '../../main/referee/worksheets/prepare.ts'
import { gameOf } from '../../shared/games/registry.ts'
import { api, ask } from '../common/api.ts'
import { say, t } from '../common/words.ts'
import { useDiceDraft } from './draft.ts'
import DraftPanel from './DraftPanel.vue'
import type { DraftTerms } from './terms.ts'

const props = defineProps<{ terms: DraftTerms }>()
const emit = defineEmits<{ prepared: [prepared: Prepared | undefined] }>()
const game = gameOf('boggle')
const text = ref('')

const { dice, problem, isBusy, draw } = useDiceDraft(
  () => {
    const { edition, dictionary, options } = props.terms
    return { text: text.value, edition, dictionary, options: { minLength: options.minLength } }
  },
  (json) => ask(api.worksheets.board.$post({ json })),
)
watch(dice, (made) =>
  emit('prepared', made && { dice: game.fieldsOf(made.setup), options: { targetWords: made.placed } }),
)

const leftOut = computed(() => {
  const byReason: Record<string, string[]> = {}
  for (const { word, reason } of dice.value?.left ?? []) (byReason[say(reason)] ??= []).push(word)
  return byReason
})
const lacksRoom = computed(() => dice.value?.left.some(({ reason }) => reason.code === 'prepare.noRoom'))
</script>

<template>
  <DraftPanel
    :faces="dice && game.facesOf(dice.setup)"
    :size="game.sizeOf(terms.edition)"
    :action="t('prepare.makeBoard')"
    :is-busy
    :problem
    @draw="draw"
  >
    <label class="field grow words">
      <span>{{ t('prepare.weekWords') }}</span>
      <textarea v-model="text" rows="4" spellcheck="false" :placeholder="t('prepare.weekWordsHint')" />
    </label>
    <slot />
    <template #about>
      <template v-if="dice">
        <div>
          <h3>
            {{
              t('prepare.placedCount', {
                count: dice.placed.length,
                all: dice.placed.length + dice.left.length,
              })
            }}
          </h3>
          <p class="written good">{{ dice.placed.join(', ') }}</p>
        </div>
        <div v-for="(words, reason) in leftOut" :key="reason">
          <h3>{{ t('prepare.leftOut', { reason }) }}</h3>
          <p class="written">{{ words.join(', ') }}</p>
        </div>
        <p class="hint">
          {{ t('prepare.everydayCount', { count: dice.everyday }) }}
          {{ lacksRoom && terms.edition !== 'super-big' && !terms.game ? t('prepare.largerHoldsMore') : '' }}
        </p>
      </template>
      <p v-else class="hint">{{ t('prepare.aboutBoard') }}</p>
    </template>
  </DraftPanel>
</template>

<style scoped>
.words {
  grid-template-rows: auto 1fr;
  align-content: stretch;
}

textarea {
  resize: none;
}
</style>
