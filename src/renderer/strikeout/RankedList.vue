<script setup lang="ts">
import type { JudgedPlayer } from '../../shared/verdicts/verdict.ts'
import { showNumber } from '../../shared/wording.ts'
import PlayerChip from '../common/PlayerChip.vue'
import { usePlay } from '../play/play.ts'

/** `finders` are the players who have the entry that is pointed at. */
defineProps<{ ranked: JudgedPlayer[]; isRevealed: boolean; openId?: number; finders: number[] }>()
defineEmits<{ open: [playerId: number] }>()
const play = usePlay()
</script>

<template>
  <ol class="paper" aria-label="Players by this round’s points">
    <li v-for="{ id, score, entries } in ranked" :key="id">
      <button
        class="quiet"
        :class="{ finder: finders.includes(id) }"
        :aria-pressed="id === openId"
        @click="$emit('open', id)"
      >
        <span v-if="isRevealed" class="hint rank">{{
          1 + ranked.findIndex((other) => other.score === score)
        }}</span>
        <PlayerChip class="grow" :player="play.player(id)" />
        <span v-if="entries.length === 0" class="hint">no sheet</span>
        <span v-else-if="entries.some(({ verdict }) => verdict === 'unsure')" class="hint">unsure</span>
        <strong v-if="isRevealed">{{ showNumber(score) }}</strong>
      </button>
    </li>
  </ol>
</template>

<style scoped>
ol {
  padding: 0.5rem;
  columns: 14rem;
}

button {
  width: 100%;
  padding-block: 0.2rem;
}

.rank {
  width: 1.3rem;
  text-align: right;
}

button.finder {
  background: var(--marker);
}

button[aria-pressed='true'] {
  border-color: var(--accent);
}
</style>
