<script setup lang="ts">
import { shallowRef } from 'vue'
import type { Message } from '../../shared/messages/message.ts'
import { say } from '../common/words.ts'
import { request } from './laptop.ts'

/** What this player did best in the game that has just ended. */
const said = shallowRef<Message | null>()
void request<{ said: Message | null }>('GET', 'highlight').then(({ body }) => (said.value = body?.said))
</script>

<template>
  <p v-if="said" class="good" role="status">{{ say(said) }}</p>
</template>

<style scoped>
p {
  font: 1.5rem var(--hand);
}
</style>
