<script setup lang="ts">
import { computed, onMounted, reactive, ref, useTemplateRef, watch } from 'vue'
import { showFace } from '../../shared/games/boggle/dice.ts'
import DiceTray from '../common/DiceTray.vue'
import { keyOf } from '../common/keys.ts'
import { usePlay } from '../play/play.ts'
import { mayReplace } from './may-replace.ts'
import { useBoardPaste } from './paste.ts'

/** Dice to type or paste into. They are saved whenever all of them are filled. */
const props = defineProps<{
  size: number
  saved: readonly string[] | undefined
  /** The face that a key gives, if any. */
  faceOf: (key: string) => string | undefined
  /** Resolves to undefined if the board is refused. `typed` is the die that was just typed. */
  save: (text: string, typed?: number[]) => Promise<unknown>
  marked?: readonly number[]
  /** Dice to check. Typing goes from one to the next. */
  doubtful?: readonly number[]
}>()
const play = usePlay()
/** Where a half-typed board waits, should the app be closed. */
const draftKey = `dice ${play.tournament?.uuid} ${play.table?.id}`

const blank = (): string[] => Array<string>(props.size ** 2).fill('')
const draft = localStorage.getItem(draftKey)?.split(',')
/** Dice that the app shook are nobody's to see before the start, unless the game master asks. */
const isUncovered = ref(false)
const shown = computed(() => (play.table?.isCovered && !isUncovered.value ? undefined : props.saved))
const faces = ref(props.saved ? [...(shown.value ?? blank())] : (draft ?? blank()))
const isCovered = computed(() => props.saved && !shown.value && faces.value.every((face) => face === ''))
const root = useTemplateRef<HTMLElement>('root')

function focusDie(index: number): void {
  root.value?.querySelectorAll('input')[index]?.focus()
}

/** Dice on their way to the ledger. Quick typing is ahead of its answers, which must not set it back. */
const sending = reactive<number[]>([])
const toCheck = computed(() => props.doubtful?.filter((die) => !sending.includes(die)) ?? [])

watch(
  () => `${props.saved} ${shown.value}`,
  () => sending.length > 0 || (faces.value = shown.value ? [...shown.value] : blank()),
)
onMounted(() => focusDie(props.doubtful?.[0] ?? faces.value.indexOf('')))
watch(
  () => toCheck.value[0],
  (die, before) => {
    if (die !== undefined) focusDie(die)
    // The keys that follow are no longer meant for the die that was just settled.
    else if (root.value?.querySelectorAll('input')[before!] === document.activeElement) leave()
  },
  { flush: 'post' },
)
useBoardPaste(async (text) => (await mayReplace('the board')) && props.save(text))

/** Past the last die, typing goes on into a missing key, and otherwise must not overwrite that die. */
function leave(): void {
  const keys = [...document.querySelectorAll<HTMLInputElement>('input[data-follows-dice]')]
  ;(keys.find(({ value }) => value === '') ?? root.value)?.focus()
}

function put(index: number, face: string): void {
  faces.value[index] = face
  if (faces.value.includes('')) return localStorage.setItem(draftKey, faces.value.join())
  localStorage.removeItem(draftKey)
  sending.push(index)
  void props.save(faces.value.join(' '), [index]).then(() => sending.shift())
}

/** The die reads Qu, so a U straight after Q is the rest of that die. A second U is the next die. */
const awaitsU = ref(false)

function type(key: string, index: number): boolean {
  const face = props.faceOf(key)
  if (!face) return false
  const isRestOfDie = key === 'u' && awaitsU.value
  awaitsU.value = face === 'qu'
  if (isRestOfDie) return true
  put(index, face)
  const next = props.doubtful?.includes(index) ? toCheck.value[0] : index + 1
  if (next === undefined || next === faces.value.length) leave()
  else focusDie(next)
  return true
}

/** Alt with a letter sends that letter as text too, on Linux. */
let isShortcut = false

function onKey(event: KeyboardEvent, index: number): void {
  const key = keyOf(event)
  isShortcut = /^(Alt|Mod)\+/.test(key)
  const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -props.size, ArrowDown: props.size }[key]
  if (step || key === 'Backspace') awaitsU.value = false
  if (step) focusDie(index + step)
  else if (key === 'Delete') put(index, '')
  else if (key === 'Backspace') {
    const target = faces.value[index] === '' ? Math.max(0, index - 1) : index
    put(target, '')
    focusDie(target)
  } else if (!type(key, index)) return
  event.preventDefault()
}

/** A keyboard on the screen sends text, and no keys. */
function onInput({ data }: InputEvent, index: number): void {
  if (data?.length === 1 && !isShortcut) type(data.toLowerCase(), index)
}

/** False for a half-typed board, which is sent so that the referee says what is missing. Photos can wait for an empty one. */
async function finish(): Promise<boolean> {
  const isUntouched = !shown.value && faces.value.every((face) => face === '')
  return isUntouched || !faces.value.includes('') || Boolean(await props.save(faces.value.join(' ')))
}
defineExpose({ finish })
</script>

<template>
  <div
    ref="root"
    class="entry"
    tabindex="-1"
    @keydown.self.backspace="focusDie(faces.length - 1)"
    @keydown.self.left="focusDie(faces.length - 1)"
  >
    <DiceTray :faces :marked :doubtful>
      <template #die="{ index }">
        <input
          :value="showFace(faces[index] ?? '')"
          :aria-label="`Row ${Math.floor(index / size) + 1}, column ${(index % size) + 1}`"
          :tabindex="index === 0 ? 0 : -1"
          data-passes-keys
          spellcheck="false"
          @keydown="onKey($event, index)"
          @pointerdown="awaitsU = false"
          @beforeinput.prevent="onInput($event, index)"
        />
      </template>
      <template #over><slot name="over" /></template>
    </DiceTray>
    <div v-if="isCovered" class="paper stack cover">
      <p>Shaken. The dice appear when the timer starts.</p>
      <button class="small" @click="isUncovered = true">Show them now</button>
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
