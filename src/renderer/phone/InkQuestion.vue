<script setup lang="ts">
import { computed, ref } from 'vue'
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

async function answer(text: string | null): Promise<void> {
  if (sent.value) return
  sent.value = { text }
  problem.value = (await tell('PUT', `entries/${props.question.id}`, { json: { text } })).problem
  sent.value = undefined
  if (!problem.value) typed.value = undefined
}

const focus = (field: unknown): unknown => field instanceof HTMLElement && field.focus()
</script>

<template>
  <li class="stack" :class="{ answered: said !== undefined }">
    <div class="ink"><img v-if="picture" :src="picture" :alt="t('phone.yourHandwriting')" /></div>
    <form v-if="typed !== undefined" class="row" @submit.prevent="answer(typed)">
      <input
        :ref="focus"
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
      <button type="button" class="quiet" @click="typed = undefined">{{ t('phone.cancel') }}</button>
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
