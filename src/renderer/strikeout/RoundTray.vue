<script setup lang="ts">
import DiceTray from '../common/DiceTray.vue'
import FoggleTray from '../games/foggle/FoggleTray.vue'
import { usePlay } from '../play/play.ts'

defineProps<{ path?: readonly number[] }>()
const play = usePlay()
</script>

<template>
  <DiceTray v-if="play.table?.setup?.game === 'boggle'" :faces="play.table.setup.board" :path traced />
  <FoggleTray
    v-else-if="play.table?.setup"
    :setup="play.table.setup"
    :rules="play.table.round.rules"
    :seats="play.seats"
    :path
  />
</template>
