<script setup lang="ts">
import { computed } from 'vue'
import { usePlay } from '../play/play.ts'

/** Gives a sheet to a player at another table of the round. */
const emit = defineEmits<{ choose: [playerId: number] }>()
const play = usePlay()

const hasOtherTables = computed(() =>
  play.tournament?.rounds.some(({ id, tables }) => id === play.round?.id && tables.length > 1),
)
const others = computed(() =>
  play.players
    .filter((player) => !play.seated.includes(player))
    .toSorted((a, b) => a.name.localeCompare(b.name)),
)

function choose({ target }: Event): void {
  const field = target as HTMLSelectElement
  emit('choose', Number(field.value))
  field.value = ''
}
</script>

<template>
  <select v-if="hasOtherTables" aria-label="A player at another table" @change="choose">
    <option value="" selected disabled>At another table…</option>
    <option v-for="{ id, name } in others" :key="id" :value="id">{{ name }}</option>
  </select>
</template>
