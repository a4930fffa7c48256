<script setup lang="ts">
import { computed, onBeforeUnmount, onMounted, ref, useTemplateRef } from 'vue'
import { spellOnDice } from '../../shared/languages/spelling.ts'
import { useHold } from '../common/holds.ts'
import KeyCap from '../common/KeyCap.vue'
import { t } from '../common/words.ts'
import { useScreens } from '../games/registry.ts'
import { useTable } from '../play/table.ts'
import { useTournament } from '../play/tournament.ts'
import { answerIn, type Card } from './cards.ts'
import { doubtfulPlaces } from './doubts.ts'

/** Enter takes exactly what is typed. A completion is only ever taken with Tab, so a misspelling can be entered. */
const props = defineProps<{ start: string; isFresh: boolean; card: Card }>()
const emit = defineEmits<{ done: [text: string]; leave: [text: string | null]; cancel: [] }>()
const { entryKind } = useTournament()
const { table, boardWords } = useTable()
const screens = useScreens()
const field = useTemplateRef<HTMLInputElement>('field')
const text = ref(props.start)
const highlighted = ref(0)
const isTouched = ref(props.isFresh && props.start !== '')

const completions = computed(() => {
  const typed = spellOnDice(text.value, table.value?.round.language)
  if (!typed || !boardWords.value) return []
  return boardWords.value.suggestions
    .filter(({ word }) => word.startsWith(typed))
    .slice(0, 4)
    .map(({ word, proper = word }) => proper)
})
const completion = computed(() => completions.value.at(highlighted.value % completions.value.length))

// A misread sum is nearly always one sign out, so that sign is selected, ready to be typed over.
const guesses = props.card.guesses.map((guess) => guess.text)
const doubts = !screens.value.longEntries || props.isFresh ? [] : doubtfulPlaces(props.start, guesses)
function selectDoubt(): void {
  const place = doubts.at(highlighted.value % doubts.length)
  if (place !== undefined) field.value?.setSelectionRange(place, place + 1)
}

onMounted(() => {
  field.value?.focus()
  selectDoubt()
})

useHold()

let isOver = false
function end(kept: string | undefined): void {
  isOver = true
  if (kept === undefined) emit('cancel')
  else emit('done', kept)
}

/** Only Esc gives up what was typed. Going anywhere else keeps it. */
function leave(): void {
  if (isOver) return
  isOver = true
  const answer = answerIn({ text: text.value, isTouched: isTouched.value }, props.card)
  if (answer === undefined) emit('cancel')
  else emit('leave', answer)
}
onBeforeUnmount(leave)
// Another window may take the focus in the middle of a word.
const onBlur = (): unknown => document.hasFocus() && leave()

function onKey(event: KeyboardEvent): void {
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key]
  if (event.key === 'Escape') end(undefined)
  else if (event.key === 'Enter') end(text.value)
  else if (event.key === 'Tab') end(completion.value ?? text.value)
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
      :class="entryKind"
      :aria-label="t('review.written')"
      spellcheck="false"
      @keydown="onKey"
      @blur="onBlur"
      @input="((highlighted = 0), (isTouched = true))"
    />
    <div class="completions">
      <button
        v-for="word in completions"
        :key="word"
        class="quiet written word"
        :class="{ chosen: word === completion }"
        tabindex="-1"
        @mousedown.prevent
        @click.stop="end(word)"
      >
        <KeyCap v-if="word === completion" press="Tab" />{{ word }}
      </button>
      <span v-if="doubts.length > 1" class="hint"
        ><kbd>↑</kbd> <kbd>↓</kbd> {{ t('review.keysNextSign') }}</span
      >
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
