<script setup lang="ts">
import { computed, onScopeDispose, reactive, ref, watch } from 'vue'
import type { OwnQuestion } from '../../main/referee/phones/own-ink.ts'
import type { Message } from '../../shared/messages/message.ts'
import { phoneLimits } from '../../shared/phone.ts'
import { say, t } from '../common/words.ts'
import InkQuestion from './InkQuestion.vue'
import { request } from './laptop.ts'

const props = defineProps<{ questions: OwnQuestion[]; noun: string }>()
const keyOf = ({ id, box }: OwnQuestion): string => `${id} ${box}`
const pictures = reactive(new Map<string, string>())
const problem = ref<Message>()
let isLoading = false

async function loadPictures(): Promise<void> {
  const wanted = props.questions.filter((one) => !pictures.has(keyOf(one))).slice(0, phoneLimits.inkAtOnce)
  if (isLoading || wanted.length === 0) return
  isLoading = true
  const answer = await request<string[]>('GET', `ink?entries=${wanted.map(({ id }) => id)}`)
  isLoading = false
  problem.value = answer.problem
  answer.body?.forEach((picture, index) => pictures.set(keyOf(wanted[index]!), picture))
}
watch(() => props.questions, loadPictures, { immediate: true })
const retrying = setInterval(() => void loadPictures(), 2000)
onScopeDispose(() => clearInterval(retrying))

/** Nothing moves under a finger: a question that goes leaves its place until the last one has gone. */
const places = reactive(new Map<string, OwnQuestion>())
const current = computed(() => new Set(props.questions.map(keyOf)))
watch(
  () => props.questions,
  (questions) => {
    if (!questions.some((one) => places.has(keyOf(one)))) places.clear()
    for (const question of questions) places.set(keyOf(question), question)
  },
  { immediate: true },
)
const left = computed(() => props.questions.filter(({ claim }) => !claim).length)
</script>

<template>
  <section class="stack" :aria-label="t('phone.checkYourOwn')">
    <h2>{{ t('phone.whatDidYouWrite') }}</h2>
    <p class="hint" role="status">
      {{ left > 0 ? t('phone.questionsToGo', { count: left }) : t('phone.allAnswered') }}
    </p>
    <p v-if="problem" class="warning" role="alert">{{ say(problem) }}</p>
    <ul class="stack">
      <InkQuestion
        v-for="[key, question] in places"
        :key
        :class="{ gone: !current.has(key) }"
        :inert="!current.has(key)"
        :data-instead="t('phone.needsNoAnswer')"
        :question
        :picture="pictures.get(key)"
        :noun
      />
    </ul>
  </section>
</template>

<style scoped>
section {
  padding-bottom: 0.8rem;
  border-bottom: 1px solid var(--edge);
}

.gone {
  position: relative;
  visibility: hidden;
}

.gone::after {
  position: absolute;
  inset: 0;
  align-content: center;
  border-radius: 8px;
  background: var(--paper-shade);
  color: var(--pencil);
  text-align: center;
  visibility: visible;
  content: attr(data-instead);
}
</style>
