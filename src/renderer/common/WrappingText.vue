<script setup lang="ts">
import { computed } from 'vue'

/** Lets a long sum break before a sign. Left alone, a browser finds no space and breaks it inside a number. */
const props = defineProps<{ text: string }>()
// No lookbehind, which older iPhones lack.
const parts = computed(() => props.text.replace(/[\d)\]}](?=[-−+×xX*·÷/:=])/g, '$&\0').split('\0'))
</script>

<template>
  <template v-for="(part, at) in parts" :key="at"><wbr v-if="at > 0" />{{ part }}</template>
</template>
