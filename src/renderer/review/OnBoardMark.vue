<script setup lang="ts">
import { t } from '../common/words.ts'
</script>

<template>
  <svg viewBox="0 0 11 11" role="img" :aria-label="t('review.onBoard')">
    <path d="M1 1h3v3H1zM7 1h3v3H7zM1 7h3v3H1zM7 7h3v3H7z" />
  </svg>
</template>

<style scoped>
svg {
  flex: none;
  width: max(0.5em, 0.65rem);
  margin-left: 0.2em;
  fill: var(--green);
  stroke: var(--green);
  stroke-linejoin: round;
  stroke-width: 1.6;
}
</style>
