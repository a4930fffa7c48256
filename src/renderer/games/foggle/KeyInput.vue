<script setup lang="ts">
import { onScopeDispose, ref, useId, watch } from 'vue'
import { parseKey } from '../../../shared/games/foggle/variants/keys.ts'
import { messageOf } from '../../common/api.ts'
import { useNotices } from '../../common/notices.ts'

const props = defineProps<{
  value: number | undefined
  label: string
  save: (value: number | null) => unknown
}>()
const notices = useNotices()
const cause = useId()
const text = ref('')
const isRefused = ref(false)

function showStored(): void {
  text.value = props.value?.toString() ?? ''
  isRefused.value = false
  notices.mended(cause)
}
watch(() => props.value, showStored, { immediate: true })
onScopeDispose(() => notices.mended(cause))

function typedKey(): number | null | undefined {
  try {
    return text.value.trim() === '' ? null : parseKey(text.value)
  } catch (error) {
    isRefused.value = true
    notices.complain(messageOf(error), cause)
    return undefined
  }
}

async function commit(): Promise<void> {
  const [typed, key] = [text.value, typedKey()]
  if (key === undefined) return
  if (key !== (props.value ?? null)) await props.save(key)
  // The save may have been refused, and the field must not show a key that is not stored.
  if (text.value === typed) showStored()
}

/** Enter goes on to the next missing key, or back to the screen's own keys. */
function leave(event: KeyboardEvent): void {
  event.preventDefault()
  if (typedKey() === undefined) return
  const target = event.target as HTMLElement
  const fields = (target.closest('dialog') ?? document).querySelectorAll<HTMLInputElement>(
    'input[data-follows-dice]',
  )
  const next = [...fields].find((field) => field !== target && field.value === '')
  if (next) next.focus()
  else target.blur()
}
</script>

<template>
  <input
    v-model="text"
    inputmode="numeric"
    :aria-label="label"
    :aria-invalid="isRefused"
    data-follows-dice
    @blur="commit"
    @keydown.enter="leave"
  />
</template>

<style scoped>
input {
  width: 6.5rem;
  font-weight: 800;
}

input[aria-invalid='true'] {
  border-color: var(--red);
  outline-color: var(--red);
  color: var(--red);
}
</style>
