<script setup lang="ts">
import { computed, onMounted, ref, useTemplateRef } from 'vue'
import { usePlay } from '../play/play.ts'
import { doubtfulPlaces } from './doubts.ts'

/** Enter takes exactly what is typed. A completion is only ever taken with Tab, so a misspelling can be entered. */
const props = defineProps<{ start: string; isFresh: boolean; guesses: readonly string[] }>()
const emit = defineEmits<{ done: [text: string]; cancel: [] }>()
const play = usePlay()
const field = useTemplateRef<HTMLInputElement>('field')
const text = ref(props.start)
const highlighted = ref(0)

const completions = computed(() => {
  const typed = text.value.trim().toLowerCase()
  return typed ? (play.words?.suggestions.filter((word) => word.startsWith(typed)).slice(0, 4) ?? []) : []
})
const completion = computed(() => completions.value.at(highlighted.value % completions.value.length))

// A misread sum is nearly always one sign out, so that sign is selected, ready to be typed over.
const doubts = play.isBoggle || props.isFresh ? [] : doubtfulPlaces(props.start, props.guesses)
function selectDoubt(): void {
  const place = doubts.at(highlighted.value % doubts.length)
  if (place !== undefined) field.value?.setSelectionRange(place, place + 1)
}

onMounted(() => {
  field.value?.focus()
  selectDoubt()
})

function onKey(event: KeyboardEvent): void {
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key]
  if (event.key === 'Escape') emit('cancel')
  else if (event.key === 'Enter') emit('done', text.value)
  else if (event.key === 'Tab') emit('done', completion.value ?? text.value)
  else if (!step) return
  highlighted.value += step ?? 0
  selectDoubt()
  event.preventDefault()
}
</script>

<template>
  <div class="editor">
    <input
      ref="field"
      v-model="text"
      class="written"
      :class="{ word: play.isBoggle }"
      aria-label="What is written"
      spellcheck="false"
      @keydown="onKey"
      @input="highlighted = 0"
    />
    <div class="completions">
      <button
        v-for="word in completions"
        :key="word"
        class="quiet written word"
        :class="{ chosen: word === completion }"
        tabindex="-1"
        @click="emit('done', word)"
      >
        <kbd v-if="word === completion">Tab</kbd>{{ word }}
      </button>
      <span v-if="doubts.length > 1" class="hint"><kbd>↑</kbd> <kbd>↓</kbd> the next doubtful sign</span>
    </div>
  </div>
</template>

<style scoped>
.editor input {
  width: 100%;
  height: 2.1rem;
  padding-block: 0;
  font-size: 1.55rem;
}

.completions {
  display: flex;
  flex-wrap: wrap;
  height: 1.7rem;
  margin-top: 0.2rem;
  overflow: hidden;
}

.completions button {
  gap: 0.25rem;
  height: 1.7rem;
  padding: 0 0.3rem;
  font-size: 1.1rem;
  font-weight: 400;
}

.completions .chosen {
  background: var(--marker);
}
</style>
