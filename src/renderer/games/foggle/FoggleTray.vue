<script setup lang="ts">
import type { FoggleSetup, SeatOptions } from '../../../shared/round.ts'
import type { Rules } from '../../../shared/rules.ts'
import DiceTray from '../../common/DiceTray.vue'
import type { Player } from '../../common/players.ts'
import { markedDice } from './drawing.ts'
import FoggleFrame from './FoggleFrame.vue'
import SnailSpiral from './SnailSpiral.vue'

defineProps<{
  setup: FoggleSetup
  rules: Rules
  seats: (SeatOptions & { player: Player })[]
  path?: readonly number[]
}>()
</script>

<template>
  <FoggleFrame :setup :rules :seats>
    <DiceTray :faces="setup.grid" :marked="markedDice(setup)" :path>
      <template #over><SnailSpiral v-if="setup.game === 'snail'" /></template>
    </DiceTray>
  </FoggleFrame>
</template>
