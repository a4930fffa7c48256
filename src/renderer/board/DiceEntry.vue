<script setup lang="ts">
import { computed, onMounted, reactive, ref, useTemplateRef, watch } from 'vue'
import { showFace } from '../../shared/games/boggle/dice.ts'
import DiceTray from '../common/DiceTray.vue'
import { useHold } from '../common/holds.ts'
import { keyOf, useKeys } from '../common/keys.ts'
import { t } from '../common/words.ts'
import { useTable } from '../play/table.ts'
import { useTournament } from '../play/tournament.ts'
import { mayReplace } from './may-replace.ts'
import { useBoardPaste } from './paste.ts'
import { typeFace } from './typing.ts'

/** Dice to type or paste into. They are saved whenever all of them are filled. */
const props = defineProps<{
  size: number
  saved: readonly string[] | undefined
  /** The face that a key gives, if any. */
  faceOf: (key: string) => string | undefined
  /** Resolves to undefined if the board is refused. `typed` are the dice that were just typed. */
  save: (text: string, typed?: number[]) => Promise<unknown>
  marked?: readonly number[]
  /** Dice to check. Typing goes from one to the next. */
  doubtful?: readonly number[]
}>()
const { tournament } = useTournament()
const { table } = useTable()
/** Where a half-typed board waits, should the app be closed. */
// eslint-disable-next-line strikeout/no-sentences -- a stored key
const draftKey = `dice ${tournament.value?.uuid} ${table.value?.id}`

const blank = (): string[] => Array<string>(props.size ** 2).fill('')
const draft = localStorage.getItem(draftKey)?.split(',')
/** Dice that the app shook are nobody's to see before the start, unless the game master asks. */
const isUncovered = ref(false)
const shown = computed(() => (table.value?.isCovered && !isUncovered.value ? undefined : props.saved))
const faces = ref(props.saved ? [...(shown.value ?? blank())] : (draft ?? blank()))
const isCovered = computed(() => props.saved && !shown.value && faces.value.every((face) => face === ''))
// The rest of a board must not be typed into the next step.
useHold(() => faces.value.includes('') && faces.value.some(Boolean))
const root = useTemplateRef<HTMLElement>('root')

function focusDie(index: number): void {
  root.value?.querySelectorAll('input')[index]?.focus()
}

/** Dice on their way to the ledger. Quick typing is ahead of its answers, which must not set it back. */
const sending = reactive<number[]>([])
const toCheck = computed(() => props.doubtful?.filter((die) => !sending.includes(die)) ?? [])

const showSaved = (): unknown => (faces.value = shown.value ? [...shown.value] : blank())
watch(
  () => `${props.saved} ${shown.value}`,
  () => sending.length > 0 || showSaved(),
)

let answers: readonly string[] | undefined
const byRows = (): void => (answers = undefined)
function askAboutDice(): void {
  answers = []
  focusDie(toCheck.value[0]!)
}
onMounted(() => (toCheck.value.length > 0 ? askAboutDice() : focusDie(faces.value.indexOf(''))))
watch(
  () => props.doubtful ?? [],
  (dice, before) => {
    if (dice.some((die) => !before.includes(die))) askAboutDice()
    else if (answers && dice.length < before.length) moveTo(toCheck.value[0])
  },
  { flush: 'post' },
)
useBoardPaste(async (text) => (await mayReplace('board')) && props.save(text))

/** Past the last die, typing goes on into a missing key, and otherwise must not overwrite that die. */
function moveTo(die: number | undefined): void {
  if (die !== undefined) return focusDie(die)
  const keys = [...document.querySelectorAll<HTMLInputElement>('input[data-follows-dice]')]
  ;(keys.find(({ value }) => value === '') ?? root.value)?.focus()
}

/** Typed while the board had gaps, and so not sent yet. */
let unsent: number[] = []

async function put(newFaces: readonly string[], typed: number[]): Promise<void> {
  faces.value = [...newFaces]
  unsent.push(...typed)
  if (newFaces.includes('')) return localStorage.setItem(draftKey, newFaces.join())
  const checked = unsent.splice(0)
  sending.push(...checked)
  const isSaved = await props.save(newFaces.join(' '), checked)
  sending.splice(0, checked.length)
  if (isSaved) localStorage.removeItem(draftKey)
  // The screen must not show a die that the lists are not judged by.
  else if (props.saved && sending.length === 0) giveUp()
}

function giveUp(): void {
  unsent = []
  byRows()
  showSaved()
  root.value?.focus()
}
useKeys((key) => (key === 'Escape' && shown.value && faces.value.includes('') ? giveUp : undefined))

/** The die reads Qu, so a U straight after Q is the rest of that die. A second U is the next die. */
const awaitsU = ref(false)

function type(key: string, cursor: number | undefined): boolean {
  const face = props.faceOf(key)
  if (!face) return false
  const isRestOfDie = key === 'u' && awaitsU.value
  awaitsU.value = key === 'q' && face === 'qu'
  if (isRestOfDie) return true
  const next = typeFace({ faces: faces.value, cursor, answers }, face, toCheck.value)
  if (next.typed.length === 0) return false
  answers = next.answers
  void put(next.faces, next.typed)
  moveTo(next.cursor)
  return true
}

function takeCursor(die?: number): void {
  awaitsU.value = false
  byRows()
  if (die !== undefined) focusDie(die)
}

/** Alt with a letter sends that letter as text too, on Linux. */
let isShortcut = false

function onKey(event: KeyboardEvent, index: number): void {
  const key = keyOf(event)
  isShortcut = /^(Alt|Mod)\+/.test(key)
  const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -props.size, ArrowDown: props.size }[key]
  if (step || key === 'Backspace' || key === 'Delete') takeCursor()
  if (step) focusDie(index + step)
  else if (key === 'Delete') void put(faces.value.with(index, ''), [])
  else if (key === 'Backspace') {
    const target = faces.value[index] === '' ? Math.max(0, index - 1) : index
    void put(faces.value.with(target, ''), [])
    focusDie(target)
  } else if (!type(key, index)) return
  event.preventDefault()
}

/** A keyboard on the screen sends text, and no keys. */
function onInput({ data }: InputEvent, index: number): void {
  if (data?.length === 1 && !isShortcut) type(data.toLowerCase(), index)
}

/** False for a board that is not saved. It is sent again, so that the referee says why. Photos can wait for an empty one. */
async function finish(): Promise<boolean> {
  const isUntouched = !shown.value && faces.value.every((face) => face === '')
  return (
    isUntouched || `${faces.value}` === `${props.saved}` || Boolean(await props.save(faces.value.join(' ')))
  )
}
defineExpose({ finish })
</script>

<template>
  <div
    ref="root"
    class="entry"
    tabindex="-1"
    @keydown.self="type(keyOf($event), undefined) && $event.preventDefault()"
    @keydown.self.backspace="takeCursor(faces.length - 1)"
    @keydown.self.left="takeCursor(faces.length - 1)"
  >
    <DiceTray :faces :marked :doubtful>
      <template #die="{ index }">
        <input
          :value="showFace(faces[index] ?? '')"
          :aria-label="t('board.die', { row: Math.floor(index / size) + 1, column: (index % size) + 1 })"
          :tabindex="index === 0 ? 0 : -1"
          data-passes-keys
          spellcheck="false"
          @keydown="onKey($event, index)"
          @pointerdown="takeCursor()"
          @beforeinput.prevent="onInput($event, index)"
        />
      </template>
      <template #over><slot name="over" /></template>
    </DiceTray>
    <div v-if="isCovered" class="paper stack cover">
      <p>{{ t('board.shaken') }}</p>
      <button class="small" @click="isUncovered = true">{{ t('board.showNow') }}</button>
    </div>
  </div>
</template>

<style scoped>
.cover {
  position: absolute;
  inset: 50% 15% auto;
  align-items: center;
  translate: 0 -50%;
}

.cover p {
  font: 1.8rem/1.1 var(--hand);
  text-align: center;
}

.entry {
  position: relative;
  outline: 0;
}

.entry input {
  width: 100%;
  height: 100%;
  padding: 0;
  border: 0;
  border-radius: inherit;
  background: none;
  caret-color: transparent;
  text-align: center;
  cursor: pointer;
}

.entry input:focus {
  outline: 5px solid #ffc933;
}
</style>
