<script setup lang="ts">
import { computed } from 'vue'
import { modLabel, useKeys } from './keys.ts'

/** A button that shows its key and answers to it. */
const props = defineProps<{ press?: string; disabled?: boolean }>()
const emit = defineEmits<{ act: [] }>()

const names: Record<string, string> = { Escape: 'Esc', Delete: 'Del' }
const label = computed(() => {
  const key = props.press ?? ''
  return names[key] ?? key.replace(/\b[a-z]$/, (letter) => letter.toUpperCase()).replace('Mod+', modLabel)
})

useKeys((key) => (key === props.press && !props.disabled ? () => emit('act') : undefined))
</script>

<template>
  <button type="button" :disabled :aria-keyshortcuts="press?.replace('Mod', 'Control')" @click="emit('act')">
    <slot />
    <kbd v-if="press" aria-hidden="true">{{ label }}</kbd>
  </button>
</template>
