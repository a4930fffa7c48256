<script setup lang="ts">
import AppDialog from './AppDialog.vue'
import { confirming } from './confirm.ts'
import KeyButton from './KeyButton.vue'
import { say } from './words.ts'
</script>

<template>
  <AppDialog v-if="confirming" :title="say(confirming.title)" @close="confirming?.answer(false)">
    <p>{{ say(confirming.text) }}</p>
    <ul v-if="confirming.items">
      <li v-for="(item, at) in confirming.items" :key="at">{{ item }}</li>
    </ul>
    <div class="row">
      <KeyButton press="y" @act="confirming?.answer(true)">{{ say(confirming.yes) }}</KeyButton>
      <span class="grow" />
      <KeyButton class="primary" press="Enter" @act="confirming?.answer(false)">{{
        say(confirming.no)
      }}</KeyButton>
    </div>
  </AppDialog>
</template>

<style scoped>
ul {
  max-height: 40vh;
  padding-left: 1.5rem;
  overflow: auto;
  list-style: disc;
}
</style>
