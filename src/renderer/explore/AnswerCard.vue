<script setup lang="ts">
import { computed, shallowRef, watch } from 'vue'
import type { AnswerView, ExploreView, Meaning } from '../../main/referee/explore/explore.ts'
import { problemIn } from '../../shared/input-error.ts'
import { someOf, type Message } from '../../shared/messages/message.ts'
import { say, t } from '../common/words.ts'

const props = defineProps<{
  answer: AnswerView
  view: ExploreView
  define: (word: string) => Promise<Meaning>
}>()

const mostMeanings = 3
const meaning = shallowRef<Meaning>()
const problem = shallowRef<Message>()
watch(
  () => props.answer.word,
  async (word) => {
    meaning.value = problem.value = undefined
    if (!word) return
    const [outcome] = await Promise.allSettled([props.define(word)])
    if (word !== props.answer.word) return
    if (outcome.status === 'fulfilled') meaning.value = outcome.value
    else problem.value = problemIn(outcome.reason)
  },
  { immediate: true },
)

const finders = computed(() => {
  const { finderIds, isFound } = props.answer
  if (finderIds.length === 0) return t(isFound ? 'explore.foundByOthers' : 'explore.foundByNobody')
  if (props.view.viewerId) return t('explore.foundByYou')
  const names = props.view.players.filter(({ id }) => finderIds.includes(id)).map(({ name }) => name)
  return t('explore.foundBy', { names: someOf(names, 8) })
})
</script>

<template>
  <div>
    <h3 class="written" :class="{ word: answer.word }">
      {{ answer.word ? answer.text : t('rules.sum', { text: answer.text }) }}
    </h3>
    <p class="hint">{{ finders }}</p>
    <p v-if="problem" class="bad">{{ say(problem) }}</p>
    <template v-else-if="meaning">
      <p
        v-for="({ word, text }, index) in meaning.definitions.slice(0, mostMeanings)"
        :key="index"
        class="meaning"
      >
        <strong v-if="word !== answer.text">{{ word }}</strong> {{ text }}
      </p>
      <p v-if="meaning.baseForms.length > 0" class="meaning">
        {{ t('explore.formOf', { words: meaning.baseForms }) }}
      </p>
      <p v-else-if="meaning.definitions.length === 0" class="hint">{{ t('explore.noMeaning') }}</p>
    </template>
  </div>
</template>

<style scoped>
h3 {
  font-size: 1.5rem;
  line-height: 1.15;
}

.meaning {
  margin-top: 0.25rem;
  padding-top: 0.25rem;
  border-top: 1px solid var(--rule);
  font-size: 0.92rem;
}
</style>
