<script setup lang="ts">
import { t } from '../common/words.ts'
</script>

<template>
  <small>{{ t('review.onBoard') }}</small>
</template>

<style scoped>
small {
  color: var(--green);
  font:
    700 0.68rem/1 'Nunito Variable',
    sans-serif;
  letter-spacing: 0;
  text-transform: none;
}
</style>
