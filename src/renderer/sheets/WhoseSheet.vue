<script setup lang="ts">
import type { SheetView } from '../../main/referee/table/table-view.ts'
import KeyButton from '../common/KeyButton.vue'
import PlayerChip from '../common/PlayerChip.vue'
import { say, t } from '../common/words.ts'
import { useTable } from '../play/table.ts'
import { usePlayerKeys } from './player-keys.ts'
import PlayerElsewhere from './PlayerElsewhere.vue'
import { removeSheet } from './sheet-commands.ts'
import SheetStatus from './SheetStatus.vue'
import SheetWriting from './SheetWriting.vue'

defineProps<{ sheet: SheetView; behind: number }>()
defineEmits<{ assign: [playerId: number] }>()
const { seated } = useTable()
const keys = usePlayerKeys()
</script>

<template>
  <section class="paper whose" :aria-label="t('sheets.ownerless')">
    <SheetWriting :sheet />
    <div class="stack">
      <h2>
        {{ t('sheets.whose') }}
      </h2>
      <p class="hint">
        {{ behind ? t('sheets.moreAfter', { sheet: sheet.label, count: behind }) : say(sheet.label) }}
      </p>
      <SheetStatus :sheet />
      <div class="row">
        <KeyButton
          v-for="player in seated"
          :key="player.id"
          :press="keys.get(player.id)"
          @act="$emit('assign', player.id)"
        >
          <PlayerChip :player />
        </KeyButton>
        <PlayerElsewhere @choose="$emit('assign', $event)" />
        <KeyButton class="quiet" press="Delete" @act="removeSheet(sheet.id)">{{
          t('sheets.removeIt')
        }}</KeyButton>
      </div>
    </div>
  </section>
</template>

<style scoped>
.whose {
  display: grid;
  grid-template-columns: 2fr 3fr;
  gap: 1.5rem;
  border: 2px solid var(--amber);
}
</style>
