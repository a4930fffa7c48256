<script setup lang="ts">
import { computed, ref } from 'vue'
import type { RoundProgress } from '../../shared/progress/progress.ts'
import { t } from '../common/words.ts'
import { showRound } from './round-name.ts'

const props = defineProps<{ rounds: RoundProgress[] }>()

const shown = ref(1)
const latestFirst = computed(() => props.rounds.filter(({ firstFinds }) => firstFinds.length > 0).reverse())
const count = computed(() => props.rounds.flatMap(({ firstFinds }) => firstFinds).length)
</script>

<template>
  <div v-if="count > 0">
    <h3>{{ t('progress.firstFinds', { count }) }}</h3>
    <div v-for="round in latestFirst.slice(0, shown)" :key="round.id">
      <p class="hint">{{ showRound(round) }}</p>
      <ul class="row">
        <li v-for="text in round.firstFinds" :key="text" class="written word">{{ text }}</li>
      </ul>
    </div>
    <button v-if="shown < latestFirst.length" class="small" @click="shown += 10">
      {{ t('progress.earlierFinds') }}
    </button>
  </div>
</template>

<style scoped>
ul {
  gap: 0 0.8rem;
  margin-bottom: 0.4rem;
  font-size: 1.15rem;
}
</style>
