<script setup lang="ts">
import { computed, watch } from 'vue'
import type { Goal } from '../../shared/tournament/goal.ts'
import ChoiceGroup from '../common/ChoiceGroup.vue'
import { t } from '../common/words.ts'
import SavedInput from './SavedInput.vue'

const { raceTarget = 50 } = defineProps<{ raceTarget?: number }>()
const goal = defineModel<Goal>({ required: true })

/** What each kind was last set to, so that a look at another kind loses no number. */
const goals: Record<'race' | 'one' | 'rounds', Goal> = {
  race: { kind: 'race', target: raceTarget },
  one: { kind: 'rounds', rounds: 1 },
  rounds: { kind: 'rounds', rounds: 3 },
}
// A target that nobody has changed follows the game.
watch(
  () => raceTarget,
  (target, usual) => {
    const race = goal.value.kind === 'race' ? goal.value : goals.race
    if (race.kind !== 'race' || race.target !== usual) return
    goals.race = { kind: 'race', target }
    if (goal.value.kind === 'race') goal.value = goals.race
  },
)

const kind = computed<keyof typeof goals>({
  get: () => (goal.value.kind === 'rounds' && goal.value.rounds === 1 ? 'one' : goal.value.kind),
  set(chosen) {
    goals[kind.value] = goal.value
    goal.value = goals[chosen]
  },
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
      <SavedInput
        :value="number"
        :save="(text) => (number = Number(text))"
        type="number"
        min="1"
        max="999"
        required
      />
    </label>
  </div>
</template>

<style scoped>
.goal {
  display: flex;
  gap: 0.7rem;
}
</style>
