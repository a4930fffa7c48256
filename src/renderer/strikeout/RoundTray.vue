<script setup lang="ts">
import { useScreens } from '../games/registry.ts'
import { usePlay } from '../play/play.ts'

defineProps<{ path?: readonly number[] }>()
const play = usePlay()
const screens = useScreens()
</script>

<template>
  <component
    :is="screens.Tray"
    v-if="play.table?.setup && !play.table.isCovered"
    :setup="play.table.setup"
    :rules="play.table.round.rules"
    :seats="play.seats"
    :path
  />
</template>
