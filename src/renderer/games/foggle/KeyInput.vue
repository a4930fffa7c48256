<script setup lang="ts">
import { parseKey } from '../../../shared/games/foggle/variants/keys.ts'
import SavedInput from '../../setup/SavedInput.vue'

defineProps<{ value: number | undefined; label: string; save: (value: number | null) => unknown }>()

const keyIn = (text: string): number | null => (text.trim() === '' ? null : parseKey(text))

/** Enter goes on to the next missing key, or back to the screen's own keys. */
function leave(from: HTMLInputElement): void {
  const fields = (from.closest('dialog') ?? document).querySelectorAll<HTMLInputElement>(
    'input[data-follows-dice]',
  )
  const next = [...fields].find((field) => field !== from && field.value === '')
  if (next) next.focus()
  else from.blur()
}
</script>

<template>
  <SavedInput
    :value
    :check="keyIn"
    :save="(text) => save(keyIn(text))"
    inputmode="numeric"
    :aria-label="label"
    data-follows-dice
    @keydown.enter.prevent
    @entered="leave"
  />
</template>

<style scoped>
input {
  width: 6.5rem;
  font-weight: 800;
}
</style>
