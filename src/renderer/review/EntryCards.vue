<script setup lang="ts">
import { computed, nextTick, reactive, ref, watch } from 'vue'
import type { EntryView } from '../../main/referee/table/table-view.ts'
import { api, byId } from '../common/api.ts'
import { command, commandsDone } from '../common/command.ts'
import { useKeys } from '../common/keys.ts'
import { t } from '../common/words.ts'
import { useScreens } from '../games/registry.ts'
import { useEntries } from '../play/entries.ts'
import { settle } from '../sheets/sheet-commands.ts'
import { isAcceptable, isAnswered, makeCard, startOfEdit, type Asked } from './cards.ts'
import EntryCard from './EntryCard.vue'
import EntryEditor from './EntryEditor.vue'

/** Entries beside their ink, with the keys that settle them. */
const props = defineProps<{ entries: EntryView[]; columns: number }>()
const emit = defineEmits<{ saved: []; replaced: [ids: number[]] }>()
const { isUnsure } = useEntries()
const screens = useScreens()

const sent = reactive(new Map<number, string | null>())
/** Each unanswered entry as it first appeared, by its ink. Answers change the odds of the rest, and a card must not change under the eye. */
const firstShown = new Map<string, Asked>()
const cards = computed(() =>
  props.entries.map((entry) => {
    const now = { ...entry, isQuestion: isUnsure(entry) }
    const ink = `${entry.id} ${entry.box}`
    if (!firstShown.has(ink) && !isAnswered(entry)) firstShown.set(ink, now)
    return makeCard(now, firstShown.get(ink) ?? now, sent.get(entry.id))
  }),
)
const open = computed(() => cards.value.filter(isAcceptable))
const undecided = computed(() => cards.value.filter(({ needsChoice }) => needsChoice))
const cursor = ref(0)
const current = computed(() => cards.value[cursor.value])
const editing = ref<{ id: number; start: string; isFresh: boolean }>()

function moveTo(index: number): void {
  cursor.value = Math.max(0, Math.min(cards.value.length - 1, index))
}
watch(
  () => cards.value.length,
  () => moveTo(cursor.value),
)

/** An answer that cannot be saved comes back to its field. */
async function save(id: number, text: string | null): Promise<boolean> {
  if (editing.value?.id === id) editing.value = undefined
  sent.set(id, text)
  const isSaved = await settle([{ id, text }])
  if (sent.get(id) === text) sent.delete(id)
  if (!isSaved && text !== null) editing.value ??= { id, start: text, isFresh: true }
  return isSaved
}

async function answer(id: number, text: string | null): Promise<void> {
  const at = cards.value.findIndex((card) => card.id === id)
  const next = cards.value.findIndex((card, index) => index > at && !card.isMoot)
  moveTo(next < 0 ? at : next)
  if (await save(id, text)) emit('saved')
}

async function lookAgain(id: number, action: 'split' | 'join'): Promise<void> {
  const ids = await command(() => api.entries[':id'][action].$post(byId(id)))
  if (ids) emit('replaced', ids)
}

const actions = {
  edit(typed?: string): void {
    if (!current.value) return
    editing.value = {
      id: current.value.id,
      start: typed ?? startOfEdit(current.value),
      isFresh: typed !== undefined,
    }
  },
  drop: (): unknown => current.value && answer(current.value.id, null),
  split: (): unknown => current.value && lookAgain(current.value.id, 'split'),
  join: (): unknown => current.value && lookAgain(current.value.id, 'join'),
  /** Accepts the cards as they stand on the screen. */
  async acceptRest(): Promise<boolean> {
    const rest = open.value.map(({ id, text }) => ({ id, text }))
    await commandsDone()
    await nextTick()
    return !editing.value && (rest.length === 0 || settle(rest))
  },
}
defineExpose({ ...actions, open, undecided, current })

useKeys((key) => {
  const card = current.value
  if (!card || editing.value) return undefined
  const step = { ArrowRight: 1, ArrowLeft: -1, ArrowDown: props.columns, ArrowUp: -props.columns }[key]
  if (step) return () => moveTo(cursor.value + step)
  const alternative = /^[1-9]$/.test(key) ? card.alternatives[Number(key) - 1] : undefined
  if (alternative) return () => answer(card.id, alternative)
  const { claim } = card
  if (claim && key === '9' && !card.isSettled) return () => answer(card.id, claim.text)
  if (screens.value.startsEdit.test(key)) return () => actions.edit(key)
  const { drop, split, join } = actions
  return {
    Space: () => actions.edit(),
    '=': () => actions.edit(''),
    Delete: drop,
    Backspace: drop,
    '/': split,
    '+': join,
  }[key]
})
</script>

<template>
  <ul class="cards" :style="{ '--columns': columns }" :aria-label="t('review.entriesToCheck')">
    <EntryCard
      v-for="(card, index) in cards"
      :key="card.id"
      :card
      :is-current="index === cursor"
      @click="cursor = index"
      @dblclick="editing || actions.edit()"
      @pick="answer(card.id, $event)"
    >
      <EntryEditor
        v-if="editing?.id === card.id"
        :start="editing.start"
        :is-fresh="editing.isFresh"
        :card
        @done="answer(card.id, $event.trim() || null)"
        @leave="save(card.id, $event)"
        @cancel="editing = undefined"
      />
    </EntryCard>
  </ul>
</template>

<style scoped>
.cards {
  display: grid;
  grid-template-columns: repeat(var(--columns), minmax(0, 1fr));
  grid-auto-rows: var(--card-height, 12rem);
  gap: 10px;
}
</style>
