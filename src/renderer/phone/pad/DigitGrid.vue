<script setup lang="ts">
import { computed } from 'vue'
import type { FoggleSetup, SeatOptions } from '../../../shared/round.ts'
import type { Rules } from '../../../shared/rules.ts'
import type { Player } from '../../common/players.ts'
import { t } from '../../common/words.ts'
import FoggleTray from '../../games/foggle/FoggleTray.vue'

const props = defineProps<{ setup: FoggleSetup; rules: Rules; seat: SeatOptions; player: Player }>()
const rows = computed(() => [0, 1, 2, 3].map((row) => props.setup.grid.slice(4 * row, 4 * row + 4)))
</script>

<template>
  <div class="digits">
    <FoggleTray :setup :rules :seats="[{ ...seat, player }]" />
    <!-- A screen reader walks a table by rows and by columns, as the game needs. -->
    <div class="unseen">
      <table :aria-label="t('phone.gridByRows')">
        <tr v-for="(digits, row) in rows" :key="row">
          <td v-for="(digit, column) in digits" :key="column">{{ digit }}</td>
        </tr>
      </table>
    </div>
  </div>
</template>

<style scoped>
.digits {
  position: relative;
  width: min(100%, 13.5rem);
  margin-inline: auto;
}
</style>
