<script setup lang="ts">
import { computed } from 'vue'

/** Lets a long sum break before a sign. Left alone, a browser finds no space and breaks it inside a number. */
const props = defineProps<{ text: string }>()
const parts = computed(() => props.text.split(/(?<=[\d)\]}])(?=[-−+×xX*·÷/:=])/))
</script>

<template>
  <template v-for="(part, at) in parts" :key="at"><wbr v-if="at > 0" />{{ part }}</template>
</template>
