<script setup lang="ts">
import { ref, watch } from 'vue'

const props = defineProps<{ value: number | undefined; label: string }>()
const emit = defineEmits<{ set: [value: number | null] }>()
const text = ref('')
watch(
  () => props.value,
  (value) => (text.value = value?.toString() ?? ''),
  { immediate: true },
)

/** A date or a postcode may be typed with its marks. */
function commit(): void {
  const digits = text.value.replace(/\D/g, '')
  const value = digits === '' ? undefined : Number(digits)
  text.value = value?.toString() ?? ''
  if (value !== props.value) emit('set', value ?? null)
}

/** Enter goes on to the next missing key, or back to the screen's own keys. */
function leave({ target }: KeyboardEvent): void {
  const fields = [...document.querySelectorAll<HTMLInputElement>('input[data-follows-dice]')]
  const next = fields.find((field) => field !== target && field.value === '')
  if (next) next.focus()
  else (target as HTMLElement).blur()
}
</script>

<template>
  <input
    v-model="text"
    inputmode="numeric"
    :aria-label="label"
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
</style>
