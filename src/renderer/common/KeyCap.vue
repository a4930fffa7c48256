<script setup lang="ts">
import { keyLabel } from './keys.ts'

defineProps<{ press: string }>()
</script>

<template>
  <kbd>{{ keyLabel(press) }}</kbd>
</template>
