<script setup lang="ts">
import { ref } from 'vue'
import KeyButton from '../common/KeyButton.vue'
import { t } from '../common/words.ts'
import PhoneDialog from './PhoneDialog.vue'

defineProps<{ isSmall?: boolean }>()
const isOpen = ref(false)
</script>

<template>
  <KeyButton :class="{ small: isSmall }" press="Mod+i" @act="isOpen = true">{{
    t('sheets.myPhone')
  }}</KeyButton>
  <PhoneDialog v-if="isOpen" for-camera @close="isOpen = false" />
</template>
