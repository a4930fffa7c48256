<script setup lang="ts">
import KeyCap from './KeyCap.vue'
import { useKeys } from './keys.ts'

/** A button that shows its key and answers to it. */
const props = defineProps<{ press?: string; disabled?: boolean }>()
const emit = defineEmits<{ act: [] }>()

useKeys((key) => (key === props.press && !props.disabled ? () => emit('act') : undefined))
</script>

<template>
  <button type="button" :disabled :aria-keyshortcuts="press?.replace('Mod', 'Control')" @click="emit('act')">
    <slot />
    <KeyCap v-if="press" class="key-hint" :press aria-hidden="true" />
  </button>
</template>
