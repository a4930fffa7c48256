<script setup lang="ts">
import TimerButtons from '../board/TimerButtons.vue'
import { showClock } from '../common/format.ts'
import { t } from '../common/words.ts'
import MoreTime from '../fair/MoreTime.vue'
import { useRound } from '../play/round.ts'
import { useTournament } from '../play/tournament.ts'

defineProps<{ isToStart: boolean }>()
const { round, usualTimeLeft: timeLeft, timedSeats } = useRound()
const { players } = useTournament()
</script>

<template>
  <section
    v-if="round?.rules.timed && timeLeft !== undefined"
    class="paper row"
    :aria-label="t('room.timer')"
  >
    <p role="timer" :class="[round?.timer.state, { bad: timeLeft <= 10_000 }]">
      {{ timeLeft === 0 ? t('room.timeUp') : showClock(timeLeft) }}
    </p>
    <MoreTime :round :seats="timedSeats" :players />
    <TimerButtons :is-to-start />
  </section>
</template>

<style scoped>
section {
  flex-wrap: nowrap;
  gap: 0.9rem;
  padding: 0.4rem 1rem;
}

p {
  font-size: 3rem;
  font-variant-numeric: tabular-nums;
  font-weight: 800;
  line-height: 1;
}

.paused {
  color: var(--pencil);
}
</style>
