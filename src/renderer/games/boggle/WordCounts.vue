<script setup lang="ts">
import { computed } from 'vue'
import { isFault, type JudgedPlayer } from '../../../shared/verdicts/verdict.ts'
import { usePlay } from '../../play/play.ts'

const props = defineProps<{ judged: JudgedPlayer }>()
const play = usePlay()

const counts = computed(() => {
  const { entries } = props.judged
  const tally = {
    unique: entries.filter(({ verdict, sharedWith }) => verdict === 'scored' && !sharedWith).length,
    shared: entries.filter(({ sharedWith }) => sharedWith).length,
    invalid: entries.filter((entry) => isFault(entry) && !entry.unchecked).length,
    repeated: entries.filter(({ verdict }) => verdict === 'repeat').length,
    unchecked: entries.filter(({ unchecked }) => unchecked).length,
    unsure: entries.filter(({ verdict }) => verdict === 'unsure').length,
  }
  return Object.entries(tally)
    .flatMap(([label, number]) => (number > 0 ? `${number} ${label}` : []))
    .join(', ')
})
const share = computed(() => {
  const found = play.words?.found[props.judged.id]
  if (!found || !play.words) return undefined
  const percent = Math.round((100 * found) / play.words.points)
  return percent === 0 ? 'under 1%' : `${percent}%`
})
</script>

<template>
  <p class="hint">{{ counts || 'No words' }}</p>
  <p v-if="share" class="hint">Found {{ share }} of the board’s points</p>
</template>

<style scoped>
p.hint {
  font-size: 0.82rem;
}
</style>
