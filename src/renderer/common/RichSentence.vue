<script setup lang="ts">
// A whole sentence in which some facts are markup: a slot takes the place of the fact that has its name.
import { computed, useSlots } from 'vue'
import type { Message } from '../../shared/messages/message.ts'
import { say } from './words.ts'

const { of } = defineProps<{ of: Message }>()
const slots = useSlots()
const mark = '\uE000'

/** Text and the names of slots, in turn. */
const pieces = computed(() => {
  const marked = Object.keys(slots).map((name) => [name, mark + name + mark])
  return say({ code: of.code, facts: { ...of.facts, ...Object.fromEntries(marked) } }).split(mark)
})
</script>

<template>
  <template v-for="(piece, at) in pieces" :key="at">
    <slot v-if="at % 2" :name="piece" />
    <template v-else>{{ piece }}</template>
  </template>
</template>
