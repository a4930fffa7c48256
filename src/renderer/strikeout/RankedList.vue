<script setup lang="ts">
import type { JudgedPlayer } from '../../shared/verdicts/verdict.ts'
import PlayerChip from '../common/PlayerChip.vue'
import { t } from '../common/words.ts'
import { useTournament } from '../play/tournament.ts'

/** `finders` are the players who have the entry that is pointed at. */
defineProps<{ ranked: JudgedPlayer[]; isRevealed: boolean; openId?: number; finders: number[] }>()
defineEmits<{ open: [playerId: number] }>()
const { playerOf } = useTournament()
</script>

<template>
  <ol class="paper" :aria-label="t('strikeout.ranked')">
    <li v-for="{ id, score, entries, absent } in ranked" :key="id">
      <button
        class="quiet"
        :class="{ finder: finders.includes(id) }"
        :aria-pressed="id === openId"
        @click="$emit('open', id)"
      >
        <span v-if="isRevealed" class="hint rank">{{
          absent ? '–' : 1 + ranked.findIndex((other) => other.score === score)
        }}</span>
        <PlayerChip class="grow" :player="playerOf(id)" />
        <span v-if="entries.length === 0" class="hint">{{ t('strikeout.noSheet') }}</span>
        <span v-else-if="entries.some(({ verdict }) => verdict === 'unsure')" class="hint">{{
          t('strikeout.unsure')
        }}</span>
        <strong v-if="isRevealed">{{
          absent ? t('race.absent') : t('strikeout.score', { points: score })
        }}</strong>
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
