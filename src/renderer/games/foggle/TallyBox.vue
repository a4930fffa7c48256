<script setup lang="ts">
import { computed } from 'vue'
import { bonusName } from '../../../shared/games/foggle/describe.ts'
import type { JudgedPlayer, Verdict } from '../../../shared/verdicts/verdict.ts'
import { say, t } from '../../common/words.ts'
import { useRound } from '../../play/round.ts'
import { showChange } from '../../race/figures.ts'
import { useFoggleSetup } from './setup.ts'

/** A player's points as the rulebook counts them. */
const props = defineProps<{ judged: JudgedPlayer }>()
const { round } = useRound()
const setup = useFoggleSetup()

function line(
  code: 'foggleScreens.correctSums' | 'foggleScreens.wrongSums',
  verdict: Verdict,
  each: number,
): { label: string; points: number } {
  const entries = props.judged.entries.filter((entry) => entry.verdict === verdict)
  return {
    label: t(code, { count: entries.length, each }),
    points: entries.reduce((sum, { points }) => sum + points, 0),
  }
}

const lines = computed(() => [
  line('foggleScreens.correctSums', 'scored', round.value?.rules.correctPoints ?? 0),
  line('foggleScreens.wrongSums', 'wrong', round.value?.rules.wrongPoints ?? 0),
  { label: say(bonusName(setup.value, props.judged)), points: props.judged.bonus },
])
</script>

<template>
  <dl>
    <template v-for="{ label, points } in lines" :key="label">
      <dt :class="{ hint: points === 0 }">{{ label }}</dt>
      <dd :class="{ hint: points === 0, bad: points < 0 }">{{ showChange(points) }}</dd>
    </template>
  </dl>
</template>

<style scoped>
dl {
  display: grid;
  grid-template-columns: 1fr auto;
  font-size: 0.9rem;
  font-variant-numeric: tabular-nums;
}

dd {
  font-weight: 800;
  text-align: right;
}
</style>
