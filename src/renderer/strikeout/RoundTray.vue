<script setup lang="ts">
import DiceTray from '../common/DiceTray.vue'
import FoggleTray from '../games/foggle/FoggleTray.vue'
import { usePlay } from '../play/play.ts'

defineProps<{ path?: readonly number[] }>()
const play = usePlay()
</script>

<template>
  <DiceTray v-if="play.round?.setup?.game === 'boggle'" :faces="play.round.setup.board" :path traced />
  <FoggleTray
    v-else-if="play.round?.setup"
    :setup="play.round.setup"
    :rules="play.round.rules"
    :seats="play.seats"
    :path
  />
</template>
