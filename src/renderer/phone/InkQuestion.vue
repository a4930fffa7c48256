<script setup lang="ts">
import { computed, ref } from 'vue'
import type { OwnQuestion } from '../../main/referee/phones/own-ink.ts'
import type { Message } from '../../shared/messages/message.ts'
import { say, t } from '../common/words.ts'
import { tell } from './laptop.ts'
import TypedAnswer from './TypedAnswer.vue'

const props = defineProps<{ question: OwnQuestion; picture?: string; noun: string }>()
const isTyping = ref(false)
const problem = ref<Message>()
/** An answer on its way. */
const sent = ref<{ text: string | null }>()
const said = computed(() => (sent.value ?? props.question.claim)?.text)
const choices = computed(() => [...new Set([...props.question.guesses, ...(said.value ? [said.value] : [])])])

let last = Promise.resolve()

/** In the order given, so that the last answer is the one that stands. */
function answer(text: string | null): void {
  if (sent.value?.text === text) return
  sent.value = { text }
  last = last.then(async () => {
    problem.value = (await tell('PUT', `entries/${props.question.id}`, { json: { text } })).problem
    if (sent.value?.text === text) sent.value = undefined
    if (!problem.value && !sent.value) isTyping.value = false
  })
}
</script>

<template>
  <li class="stack" :class="{ answered: said !== undefined }">
    <div class="ink"><img v-if="picture" :src="picture" :alt="t('phone.yourHandwriting')" /></div>
    <TypedAnswer v-if="isTyping" :label="t('phone.whatYouWrote')" @send="answer" @cancel="isTyping = false" />
    <template v-else>
      <div v-if="choices.length > 0" class="row">
        <button
          v-for="text in choices"
          :key="text"
          class="guess written"
          :class="[noun, { primary: text === said }]"
          :aria-pressed="text === said"
          @click="answer(text)"
        >
          {{ text }}
        </button>
      </div>
      <div class="row">
        <button class="quiet other" @click="isTyping = true">
          {{ t(choices.length > 0 ? 'phone.somethingElse' : 'phone.typeIt') }}
        </button>
        <button
          :class="said === null ? 'primary' : 'quiet other'"
          :aria-pressed="said === null"
          @click="answer(null)"
        >
          {{ t('phone.crossedOut') }}
        </button>
      </div>
    </template>
    <p v-if="problem" class="warning" role="alert">{{ say(problem) }}</p>
  </li>
</template>

<style scoped>
li {
  gap: 0.4rem;
  padding-top: 0.8rem;
  border-top: 1px solid var(--edge);
}

.ink {
  height: 4.5rem;
  border: 3px solid var(--amber);
  border-radius: 8px;
  background: #fff;
}

.answered .ink {
  border-color: var(--green);
}

img {
  width: 100%;
  height: 100%;
  object-fit: contain;
}

.row > button {
  flex: auto;
}

.guess {
  font-size: 1.4rem;
  white-space: normal;
}

button.guess.primary {
  padding: 0.4rem 0.8rem;
}

.other {
  color: var(--accent);
}
</style>
