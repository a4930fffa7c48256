<script setup lang="ts">
import { computed } from 'vue'
import type { Goal } from '../../shared/tournament/goal.ts'
import ChoiceGroup from '../common/ChoiceGroup.vue'
import { t } from '../common/words.ts'

const goal = defineModel<Goal>({ required: true })

const starts = {
  race: { kind: 'race', target: 50 },
  one: { kind: 'rounds', rounds: 1 },
  rounds: { kind: 'rounds', rounds: 3 },
} as const

const kind = computed({
  get: () => (goal.value.kind === 'rounds' && goal.value.rounds === 1 ? 'one' : goal.value.kind),
  set: (chosen) => (goal.value = starts[chosen]),
})
const number = computed({
  get: () => (goal.value.kind === 'race' ? goal.value.target : goal.value.rounds),
  set: (value) =>
    (goal.value =
      goal.value.kind === 'race' ? { kind: 'race', target: value } : { kind: 'rounds', rounds: value }),
})
</script>

<template>
  <div class="goal">
    <ChoiceGroup
      v-model="kind"
      class="grow"
      :label="t('setup.goal')"
      :choices="{ race: t('setup.race'), one: t('setup.oneRound'), rounds: t('setup.severalRounds') }"
    />
    <label v-if="kind !== 'one'" class="field">
      <span>{{ kind === 'race' ? t('setup.target') : t('setup.rounds') }}</span>
      <input v-model.lazy.number="number" type="number" min="1" max="999" required />
    </label>
  </div>
</template>

<style scoped>
.goal {
  display: flex;
  gap: 0.7rem;
}
</style>
