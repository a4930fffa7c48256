<script setup lang="ts">
import { computed } from 'vue'
import { isFault, type JudgedPlayer } from '../../../shared/verdicts/verdict.ts'
import { t } from '../../common/words.ts'
import { useTable } from '../../play/table.ts'

const props = defineProps<{ judged: JudgedPlayer }>()
const { boardWords } = useTable()

const counts = computed(() => {
  const { entries } = props.judged
  const tally = [
    [
      'boggleScreens.unique',
      entries.filter(({ verdict, sharedWith }) => verdict === 'scored' && !sharedWith),
    ],
    ['boggleScreens.shared', entries.filter(({ sharedWith }) => sharedWith)],
    ['boggleScreens.invalid', entries.filter((entry) => isFault(entry) && !entry.unchecked)],
    ['boggleScreens.repeated', entries.filter(({ verdict }) => verdict === 'repeat')],
    ['boggleScreens.unchecked', entries.filter(({ unchecked }) => unchecked)],
    ['boggleScreens.unsure', entries.filter(({ verdict }) => verdict === 'unsure')],
  ] as const
  return tally.flatMap(([code, { length: count }]) => (count > 0 ? t(code, { count }) : [])).join(', ')
})
const share = computed(() => {
  const found = boardWords.value?.found[props.judged.id]
  if (!found || !boardWords.value) return undefined
  const percent = Math.round((100 * found) / boardWords.value.points)
  return percent === 0 ? t('boggleScreens.foundUnderOnePercent') : t('boggleScreens.foundShare', { percent })
})
</script>

<template>
  <p class="hint">{{ counts || t('boggleScreens.noWords') }}</p>
  <p v-if="share" class="hint">{{ share }}</p>
</template>

<style scoped>
p.hint {
  font-size: 0.82rem;
}
</style>
