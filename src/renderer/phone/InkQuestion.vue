<script setup lang="ts">
import { computed, onScopeDispose, ref, useTemplateRef, watch } from 'vue'
import type { OwnQuestion } from '../../main/referee/phones/own-ink.ts'
import type { Message } from '../../shared/messages/message.ts'
import { phoneLimits } from '../../shared/phone.ts'
import { say, t } from '../common/words.ts'
import { tell } from './laptop.ts'

const props = defineProps<{ question: OwnQuestion; picture?: string; noun: string }>()
const typed = ref<string>()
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
    if (!problem.value && typed.value === text) typed.value = undefined
  })
}

/** Every way out of the field but Cancel sends what is in it. */
function sendTyped(): void {
  if (typed.value?.trim()) answer(typed.value)
}

function leaveForm({ currentTarget, relatedTarget }: FocusEvent): void {
  if (!(currentTarget as Node).contains(relatedTarget as Node | null)) sendTyped()
}

const sendIfHidden = (): unknown => document.hidden && sendTyped()
document.addEventListener('visibilitychange', sendIfHidden)
onScopeDispose(() => document.removeEventListener('visibilitychange', sendIfHidden))

const field = useTemplateRef('field')
watch(field, (shown) => shown?.focus())
</script>

<template>
  <li class="stack" :class="{ answered: said !== undefined }">
    <div class="ink"><img v-if="picture" :src="picture" :alt="t('phone.yourHandwriting')" /></div>
    <form
      v-if="typed !== undefined"
      class="row"
      @submit.prevent="sendTyped"
      @focusout="leaveForm"
      @keydown.esc="typed = undefined"
    >
      <input
        ref="field"
        v-model="typed"
        class="grow"
        :aria-label="t('phone.whatYouWrote')"
        autocapitalize="off"
        autocomplete="off"
        autocorrect="off"
        spellcheck="false"
        :maxlength="phoneLimits.answerLength"
        required
      />
      <button class="primary">{{ t('phone.send') }}</button>
      <!-- Safari gives a button no focus, so a tap on it would look like a tap outside the form. -->
      <button type="button" class="quiet" @mousedown.prevent @click="typed = undefined">
        {{ t('phone.cancel') }}
      </button>
    </form>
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
        <button class="quiet other" @click="typed = ''">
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

form.row > button {
  flex: none;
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
