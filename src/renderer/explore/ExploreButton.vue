<script setup lang="ts">
import { ref } from 'vue'
import KeyButton from '../common/KeyButton.vue'
import { t } from '../common/words.ts'
import ExploreDialog from './ExploreDialog.vue'

defineProps<{ tableId: number }>()
const isOpen = ref(false)
</script>

<template>
  <KeyButton class="small" press="b" @act="isOpen = true">{{ t('explore.title') }}</KeyButton>
  <ExploreDialog v-if="isOpen" :table-id @close="isOpen = false" />
</template>
