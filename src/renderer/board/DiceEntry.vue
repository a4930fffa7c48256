<script setup lang="ts">
import { onMounted, ref, useTemplateRef, watch } from 'vue'
import { showFace } from '../../shared/boggle/dice.ts'
import DiceTray from '../common/DiceTray.vue'

/** Dice to type into. `change` fires whenever all of them are filled. */
const props = defineProps<{
  size: number
  saved: readonly string[] | undefined
  /** The face that a key gives, if any. */
  faceOf: (key: string) => string | undefined
  /** Where a half-typed board waits, should the app be closed. */
  draftKey: string
  marked?: readonly number[]
}>()
const emit = defineEmits<{ change: [faces: string[]] }>()

const blank = (): string[] => Array<string>(props.size ** 2).fill('')
const draft = localStorage.getItem(props.draftKey)?.split(',')
const faces = ref(props.saved ? [...props.saved] : (draft ?? blank()))
const root = useTemplateRef<HTMLElement>('root')

function focusDie(index: number): void {
  root.value?.querySelectorAll('input')[index]?.focus()
}

watch(
  () => props.saved?.join(),
  () => (faces.value = props.saved ? [...props.saved] : blank()),
)
onMounted(() => focusDie(faces.value.indexOf('')))

function put(index: number, face: string): void {
  faces.value[index] = face
  if (faces.value.includes('')) return localStorage.setItem(props.draftKey, faces.value.join())
  localStorage.removeItem(props.draftKey)
  emit('change', [...faces.value])
}

function onKey(event: KeyboardEvent, index: number): void {
  const { key, ctrlKey, metaKey, altKey } = event
  if (metaKey || (ctrlKey && !altKey)) return
  const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -props.size, ArrowDown: props.size }[key]
  const face = props.faceOf(key.toLowerCase())
  if (step) focusDie(index + step)
  else if (key === 'Delete') put(index, '')
  else if (key === 'Backspace') {
    const target = faces.value[index] === '' ? Math.max(0, index - 1) : index
    put(target, '')
    focusDie(target)
  } else if (face) {
    put(index, face)
    // Past the last die, a stray key must not overwrite it.
    if (index === faces.value.length - 1) root.value?.focus()
    else focusDie(index + 1)
  } else return
  event.preventDefault()
}

defineExpose({ faces })
</script>

<template>
  <div ref="root" class="entry" tabindex="-1" @keydown.self.backspace="focusDie(faces.length - 1)" @keydown.self.left="focusDie(faces.length - 1)">
    <DiceTray :faces :marked>
      <template #die="{ index }">
        <input
          :value="showFace(faces[index] ?? '')"
          :aria-label="`Row ${Math.floor(index / size) + 1}, column ${(index % size) + 1}`"
          :tabindex="index === 0 ? 0 : -1"
          data-passes-keys
          spellcheck="false"
          @keydown="onKey($event, index)"
          @beforeinput.prevent
        />
      </template>
      <template #over><slot name="over" /></template>
    </DiceTray>
  </div>
</template>

<style scoped>
.entry {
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
