<script setup lang="ts">
import { t } from '../common/words.ts'
import { showNumber } from '../race/figures.ts'

/** What follows a name once the round is scored. Someone without a sheet has no score, not even 0. */
defineProps<{ score: number; isAbsent: boolean }>()
</script>

<template>
  <small v-if="isAbsent">{{ t('race.absent') }}</small>
  <strong v-else>{{ showNumber(score) }}</strong>
</template>

<style scoped>
small {
  color: var(--pencil);
  font-size: 0.6em;
  font-weight: 700;
}
</style>
