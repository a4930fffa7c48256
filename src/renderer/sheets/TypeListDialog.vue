<script setup lang="ts">
import { computed, ref } from 'vue'
import { isFault } from '../../shared/verdicts/verdict.ts'
import AppDialog from '../common/AppDialog.vue'
import { commandsDone } from '../common/command.ts'
import { confirmFirst } from '../common/confirm.ts'
import { pickFiles } from '../common/pick-files.ts'
import type { Player } from '../common/players.ts'
import { useScreens } from '../games/registry.ts'
import { usePlay } from '../play/play.ts'
import { reasonOf } from '../strikeout/verdicts.ts'
import { handInFiles, handInList } from './hand-in.ts'
import { settle } from './sheet-commands.ts'

const props = defineProps<{ player: Player }>()
const emit = defineEmits<{ close: [] }>()
const play = usePlay()
const screens = useScreens()
const text = ref('')

const typed = computed(() =>
  play.sheets
    .filter(({ playerId, photo }) => playerId === props.player.id && !photo)
    .flatMap(({ entries }) => entries.filter(({ state }) => state !== 'dropped'))
    .map((entry) => ({ ...entry, judged: play.judged.get(entry.id) })),
)
const isFaulty = ({ judged }: (typeof typed.value)[number]): boolean =>
  !!judged && (isFault(judged) || judged.verdict === 'unsure')
const last = computed(() => typed.value.at(-1))

/** What could not be saved, in the order typed. It goes again with the next entry. */
const unsaved = ref<string[]>([])

/** Each entry goes to the ledger as it is finished. */
async function add(typed = text.value): Promise<void> {
  const entries = [...unsaved.value.splice(0), typed.trim()].filter(Boolean)
  if (typed === text.value) text.value = ''
  const saved = await Promise.all(entries.map((entry) => handInList(props.player.id, entry)))
  unsaved.value.push(...entries.filter((_, index) => !saved[index]))
}

/** Stays open over what could not be saved, unless the game master gives it up. */
async function close(): Promise<void> {
  await add()
  await commandsDone()
  const giveUp = {
    title: 'Leave them out?',
    text: `Not saved: ${unsaved.value.join(', ')}`,
    yes: 'Leave them out',
    no: 'Back to the list',
  }
  if (unsaved.value.length === 0 || (await confirmFirst(giveUp))) emit('close')
}

async function takeBack(): Promise<void> {
  await commandsDone()
  if (text.value !== '') return
  text.value = unsaved.value.pop() ?? ''
  if (!last.value || text.value !== '') return
  text.value = last.value.text
  await settle([{ id: last.value.id, text: null }])
}

function onKey(event: KeyboardEvent): void {
  const isEmpty = text.value.trim() === ''
  if (event.key === 'Enter' && isEmpty) void close()
  else if (event.key === 'Enter' || screens.value.separators.includes(event.key)) void add()
  else if (event.key === 'Backspace' && text.value === '' && !event.repeat) void takeBack()
  else return
  event.preventDefault()
}

function onPaste(event: ClipboardEvent): void {
  const pasted = event.clipboardData?.getData('text/plain') ?? ''
  if (!['\r', '\n', '\t', ...screens.value.separators].some((mark) => pasted.trim().includes(mark))) return
  event.preventDefault()
  void handInList(props.player.id, pasted)
}

const loadFile = async (): Promise<void> =>
  handInFiles(await pickFiles('.txt,.csv,.tsv,.md'), props.player.id)
</script>

<template>
  <AppDialog class="typing" :title="`${player.name}’s list`" width="46rem" @close="close">
    <input
      v-model="text"
      class="written"
      :class="play.noun"
      :aria-label="`The next ${play.noun}`"
      spellcheck="false"
      autofocus
      @keydown="onKey"
      @paste="onPaste"
    />
    <div class="row">
      <p class="hint grow">
        <template v-if="screens.separators.includes(' ')"><kbd>Space</kbd> or </template><kbd>Enter</kbd> adds
        a {{ play.noun }}, <kbd>Backspace</kbd> takes it back, a second <kbd>Enter</kbd> ends. Or paste the
        whole list.
      </p>
      <button class="small" @click="loadFile">From a file…</button>
    </div>
    <ul class="row" aria-label="Typed so far">
      <li
        v-for="entry in typed"
        :key="entry.id"
        class="written"
        :class="[play.noun, { bad: isFaulty(entry) }]"
        :title="entry.judged && reasonOf(entry.judged)"
      >
        {{ isFaulty(entry) ? '✗ ' : '' }}{{ entry.text }}
      </li>
    </ul>
    <p v-if="unsaved.length > 0" class="warning row">
      <span class="grow"
        >Not saved yet: <span class="written">{{ unsaved.join(', ') }}</span></span
      >
      <button class="small" @click="add('')">Try again</button>
    </p>
    <p v-if="last?.judged && isFaulty(last)" class="bad" role="status">{{ reasonOf(last.judged) }}</p>
  </AppDialog>
</template>

<style scoped>
.typing {
  margin-top: 10vh;
  max-height: 85vh;
}

input {
  font-size: 1.8rem;
}

li {
  padding-inline: 0.5rem;
  border-radius: 6px;
  background: var(--paper-shade);
  font-size: 1.25rem;
}
</style>
