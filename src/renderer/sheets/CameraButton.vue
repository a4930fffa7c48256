<script setup lang="ts">
import { ref } from 'vue'
import KeyButton from '../common/KeyButton.vue'
import PhoneDialog from './PhoneDialog.vue'

defineProps<{ isSmall?: boolean }>()
const isOpen = ref(false)
</script>

<template>
  <KeyButton :class="{ small: isSmall }" press="Mod+i" @act="isOpen = true">My phone</KeyButton>
  <PhoneDialog v-if="isOpen" for-camera @close="isOpen = false" />
</template>
