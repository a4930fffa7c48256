<script setup lang="ts">
import { computed } from 'vue'
import { t } from '../../common/words.ts'
import { useTable } from '../../play/table.ts'
import { useTournament } from '../../play/tournament.ts'

const props = defineProps<{ playerId: number }>()
const { playerOf } = useTournament()
const { boardWords } = useTable()

const share = computed(() => {
  const found = boardWords.value?.found[props.playerId]
  if (!found || !boardWords.value) return undefined
  const { name } = playerOf(props.playerId)
  const percent = Math.round((100 * found) / boardWords.value.points)
  return percent === 0
    ? t('boggleScreens.foundUnderOnePercent', { name })
    : t('boggleScreens.foundShare', { name, percent })
})
</script>

<template>
  <p v-if="share" class="hint">{{ share }}</p>
</template>
