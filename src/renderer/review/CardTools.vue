<script setup lang="ts">
import { useScreens } from '../games/registry.ts'
import type EntryCards from './EntryCards.vue'

/** The cards' keys, shown as buttons. The cards themselves listen for them. */
defineProps<{ cards: InstanceType<typeof EntryCards> | null }>()
const screens = useScreens()
</script>

<template>
  <span class="hint"><kbd>1</kbd>–<kbd>3</kbd> pick</span>
  <button class="small" @click="cards?.edit()">
    {{ screens.longEntries ? 'Edit' : 'Type, or edit' }} <kbd>Space</kbd>
  </button>
  <button v-if="screens.longEntries" class="small" @click="cards?.edit('')">Retype <kbd>=</kbd></button>
  <button class="small" @click="cards?.drop()">Drop <kbd>Del</kbd></button>
  <button class="small" @click="cards?.split()">Split <kbd>/</kbd></button>
  <button class="small" @click="cards?.join()">Join <kbd>+</kbd></button>
</template>
