<script setup lang="ts">
import type { BoggleSetup } from '../../../shared/round.ts'
import DiceTray from '../../common/DiceTray.vue'

defineProps<{ setup: BoggleSetup; rules: unknown; seats: unknown; path?: readonly number[] }>()
</script>

<template>
  <DiceTray :faces="setup.board" :path traced />
</template>
