<script setup lang="ts">
import type { SheetView } from '../../main/referee/table/table-view.ts'
import KeyButton from '../common/KeyButton.vue'
import PlayerChip from '../common/PlayerChip.vue'
import { say } from '../common/words.ts'
import { usePlay } from '../play/play.ts'
import { usePlayerKeys } from './player-keys.ts'
import PlayerElsewhere from './PlayerElsewhere.vue'
import { removeSheet } from './sheet-commands.ts'
import SheetStatus from './SheetStatus.vue'
import SheetWriting from './SheetWriting.vue'

defineProps<{ sheet: SheetView; behind: number; proposedId?: number }>()
defineEmits<{ assign: [playerId: number] }>()
const play = usePlay()
const keys = usePlayerKeys()
</script>

<template>
  <section class="paper whose" aria-label="A sheet without a player">
    <SheetWriting :sheet />
    <div class="stack">
      <h2>{{ proposedId ? `Is this ${play.player(proposedId).name}’s sheet?` : 'Whose sheet is this?' }}</h2>
      <p class="hint">
        {{ say(sheet.label) }}<template v-if="behind">, and {{ behind }} more after it</template>
      </p>
      <SheetStatus :sheet />
      <div class="row">
        <KeyButton
          v-for="player in play.seated"
          :key="player.id"
          :class="{ proposed: player.id === proposedId }"
          :press="keys.get(player.id)"
          @act="$emit('assign', player.id)"
        >
          <PlayerChip :player />
        </KeyButton>
        <PlayerElsewhere @choose="$emit('assign', $event)" />
        <KeyButton class="quiet" press="Delete" @act="removeSheet(sheet.id)">Remove it</KeyButton>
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

.proposed {
  border-color: var(--accent);
  background: var(--marker);
}
</style>
