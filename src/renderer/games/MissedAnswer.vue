<script setup lang="ts">
/** An answer that nobody found. Pointing at it, or giving it the focus, traces it on the dice. */
defineProps<{ path?: number[] }>()
defineEmits<{ point: [path: number[] | undefined] }>()
</script>

<template>
  <li
    tabindex="0"
    @pointerenter="$emit('point', path)"
    @pointerleave="$emit('point', undefined)"
    @focus="$emit('point', path)"
    @blur="$emit('point', undefined)"
  >
    <slot />
  </li>
</template>

<style scoped>
li:hover {
  background: var(--marker);
}
</style>
