<script setup lang="ts">
import { useScreens } from '../games/registry.ts'
import { useTable } from '../play/table.ts'

defineProps<{ path?: readonly number[] }>()
const { table, seats } = useTable()
const screens = useScreens()
</script>

<template>
  <component
    :is="screens.Tray"
    v-if="table?.setup && !table.isCovered"
    :setup="table.setup"
    :rules="table.round.rules"
    :seats
    :path
  />
</template>
