<script setup lang="ts">
import { computed, ref } from 'vue'
import { message } from '../../shared/messages/message.ts'
import { isFault } from '../../shared/verdicts/verdict.ts'
import AppDialog from '../common/AppDialog.vue'
import { commandsDone } from '../common/command.ts'
import { confirmFirst } from '../common/confirm.ts'
import KeyCap from '../common/KeyCap.vue'
import { pickFiles } from '../common/pick-files.ts'
import type { Player } from '../common/players.ts'
import RichSentence from '../common/RichSentence.vue'
import { t } from '../common/words.ts'
import FoundNothing from '../fair/FoundNothing.vue'
import { useScreens } from '../games/registry.ts'
import { useEntries } from '../play/entries.ts'
import { useTable } from '../play/table.ts'
import { useTournament } from '../play/tournament.ts'
import { reasonOf } from '../strikeout/verdicts.ts'
import { handInFiles, handInList } from './hand-in.ts'
import { settle } from './sheet-commands.ts'

const props = defineProps<{ player: Player }>()
const emit = defineEmits<{ close: [] }>()
const { entryKind } = useTournament()
const { sheets } = useTable()
const { verdicts } = useEntries()
const screens = useScreens()
const text = ref('')

const typed = computed(() =>
  sheets.value
    .filter(({ playerId, photo }) => playerId === props.player.id && !photo)
    .flatMap(({ entries }) => entries.filter(({ state }) => state !== 'dropped'))
    .map((entry) => ({ ...entry, judged: verdicts.value.get(entry.id) })),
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
    title: t('sheets.leaveOutTitle'),
    text: t('sheets.notSaved', { entries: unsaved.value }),
    yes: t('sheets.leaveOut'),
    no: t('sheets.backToList'),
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
  <AppDialog class="typing" :title="t('sheets.listOf', { name: player.name })" width="46rem" @close="close">
    <input
      v-model="text"
      class="written"
      :class="entryKind"
      :aria-label="t(entryKind === 'word' ? 'sheets.nextWord' : 'sheets.nextSum')"
      spellcheck="false"
      autofocus
      @keydown="onKey"
      @paste="onPaste"
    />
    <div class="row">
      <p class="hint grow">
        <RichSentence
          :of="
            message(entryKind === 'word' ? 'sheets.typingWords' : 'sheets.typingSums', {
              space: '',
              enter: '',
              backspace: '',
            })
          "
        >
          <template #space><KeyCap press="Space" /></template>
          <template #enter><KeyCap press="Enter" /></template>
          <template #backspace><KeyCap press="Backspace" /></template>
        </RichSentence>
      </p>
      <FoundNothing
        v-if="!sheets.some(({ playerId }) => playerId === player.id)"
        :player-id="player.id"
        @done="close"
      />
      <button class="small" @click="loadFile">{{ t('sheets.fromFile') }}</button>
    </div>
    <ul class="row" :aria-label="t('sheets.typedSoFar')">
      <li
        v-for="entry in typed"
        :key="entry.id"
        class="written"
        :class="[entryKind, { bad: isFaulty(entry) }]"
        :title="entry.judged && reasonOf(entry.judged)"
      >
        {{ isFaulty(entry) ? '✗ ' : '' }}{{ entry.text }}
      </li>
    </ul>
    <p v-if="unsaved.length > 0" class="warning row">
      <span class="grow">{{ t('sheets.notSavedYet', { entries: unsaved }) }}</span>
      <button class="small" @click="add('')">{{ t('sheets.tryAgain') }}</button>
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
