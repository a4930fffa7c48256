<script setup lang="ts">
import { computed } from 'vue'
import { t, words } from '../common/words.ts'
import { useRound } from '../play/round.ts'
import { useTable } from '../play/table.ts'
import { useTournament } from '../play/tournament.ts'

/** Gives a sheet to a player at another table of the round. */
const emit = defineEmits<{ choose: [playerId: number] }>()
const { tournament, players } = useTournament()
const { round } = useRound()
const { seated } = useTable()

const hasOtherTables = computed(() =>
  tournament.value?.rounds.some(({ id, tables }) => id === round.value?.id && tables.length > 1),
)
const others = computed(() =>
  players.value
    .filter((player) => !seated.value.includes(player))
    .toSorted((a, b) => a.name.localeCompare(b.name, words.locale, { numeric: true })),
)

function choose({ target }: Event): void {
  const field = target as HTMLSelectElement
  emit('choose', Number(field.value))
  field.value = ''
}
</script>

<template>
  <select v-if="hasOtherTables" :aria-label="t('sheets.playerElsewhere')" @change="choose">
    <option value="" selected disabled>{{ t('sheets.atAnotherTable') }}</option>
    <option v-for="{ id, name } in others" :key="id" :value="id">{{ name }}</option>
  </select>
</template>
