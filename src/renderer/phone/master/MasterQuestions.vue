<script setup lang="ts">
import { computed, onScopeDispose, reactive, ref, watch } from 'vue'
import type { QuestionView, Reply } from '../../../main/referee/phones/master/questions.ts'
import { say, t } from '../../common/words.ts'
import { players, request } from '../laptop.ts'
import NamePicker from '../NamePicker.vue'
import TypedAnswer from '../TypedAnswer.vue'
import { ask, isBusy } from './orders.ts'

/** One question at a time. */
const props = defineProps<{ questions: QuestionView[]; count: number; noun: string }>()
defineEmits<{ pass: [key: string] }>()

/** It stays for as long as it is asked, even if another becomes more urgent. */
const shownKey = ref<string>()
const question = computed(
  () => props.questions.find(({ key }) => key === shownKey.value) ?? props.questions[0]!,
)
watch(
  () => question.value.key,
  (key) => (shownKey.value = key),
  { immediate: true },
)
/** A field sends its text as it goes, which must never answer the question that has taken its place. */
const typingKey = ref<string>()

const pictures = reactive(new Map<string, string[]>())
const lacksPictures = ({ picturesId, captions }: QuestionView): boolean =>
  captions.length > 0 && !pictures.has(picturesId)
const shownPictures = computed(() => pictures.get(question.value.picturesId) ?? [])
let isLoading = false

async function loadPictures(): Promise<void> {
  const wanted = props.questions.filter(lacksPictures)
  if (isLoading || wanted.length === 0) return
  isLoading = true
  const { body } = await request<string[][]>('GET', `master/pictures?keys=${wanted.map(({ key }) => key)}`)
  isLoading = false
  body?.forEach((own, index) => own.length > 0 && pictures.set(wanted[index]!.picturesId, own))
}
watch(() => props.questions, loadPictures, { immediate: true })
const retrying = setInterval(() => void loadPictures(), 1000)
onScopeDispose(() => clearInterval(retrying))

const offered = computed(() =>
  (question.value.playerIds ?? []).flatMap((id) => players.value.find((player) => player.id === id) ?? []),
)
const written = computed(() => question.value.choices.filter(({ isWritten }) => isWritten))
const others = computed(() => question.value.choices.filter(({ isWritten }) => !isWritten))
const answer = (reply: Reply, key = question.value.key): unknown => ask('PUT', `questions/${key}`, reply)
</script>

<template>
  <section class="stack" :aria-label="t('phone.question')">
    <div aria-live="polite">
      <h2>{{ say(question.title) }}</h2>
      <p v-if="question.detail" class="hint">{{ say(question.detail) }}</p>
    </div>
    <div v-if="question.captions.length > 0" class="exhibits" :class="{ sheets: question.isAboutSheet }">
      <figure v-for="(caption, index) in question.captions" :key="`${question.key} ${index}`">
        <div class="ink">
          <img v-if="shownPictures[index]" :src="shownPictures[index]" :alt="t('phone.inPhoto')" />
        </div>
        <figcaption v-if="caption">{{ say(caption) }}</figcaption>
      </figure>
    </div>
    <!-- Nothing is answered unseen. -->
    <fieldset :key="question.key" class="stack" :disabled="isBusy || lacksPictures(question)">
      <TypedAnswer
        v-if="typingKey === question.key"
        :label="t('phone.whatIsThere')"
        :start="question.typed"
        @send="answer({ text: $event }, typingKey)"
        @cancel="typingKey = undefined"
      />
      <template v-else>
        <div v-if="written.length > 0" class="row guesses">
          <button
            v-for="{ id, label, isLikeliest, isOnBoard } in written"
            :key="id"
            class="guess"
            :class="{ primary: isLikeliest }"
            @click="answer({ choice: id })"
          >
            <span class="written" :class="noun">{{ say(label) }}</span>
            <small v-if="isOnBoard">{{ t('phone.isOnBoard') }}</small>
          </button>
        </div>
        <NamePicker v-if="offered.length > 0" :players="offered" @pick="answer({ playerId: $event.id })" />
        <div class="row">
          <button
            v-for="{ id, label, isLikeliest } in others"
            :key="id"
            :class="{ primary: isLikeliest }"
            @click="answer({ choice: id })"
          >
            {{ say(label) }}
          </button>
          <button v-if="question.typed !== undefined" @click="typingKey = question.key">
            {{ t('phone.typeIt') }}
          </button>
          <button v-if="question.pass" @click="$emit('pass', question.key)">{{ say(question.pass) }}</button>
        </div>
      </template>
    </fieldset>
    <p v-if="count > 1" class="hint">{{ t('phone.questionsLeft', { count }) }}</p>
  </section>
</template>

<style scoped>
.exhibits {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(100%, 9rem), 1fr));
  gap: 0.5rem;
}

.ink {
  height: 6rem;
  border: 3px solid var(--amber);
  border-radius: 8px;
  background: #fff;
}

.sheets .ink {
  height: 8.5rem;
}

img {
  width: 100%;
  height: 100%;
  object-fit: contain;
}

figcaption {
  font-weight: 700;
  text-align: center;
}

.row > button {
  flex: auto;
}

.guesses {
  align-items: stretch;
}

.guesses > button {
  flex: 1 1 40%;
}

.guess {
  flex-direction: column;
  gap: 0;
}

.written {
  font-size: 1.4rem;
}
</style>
