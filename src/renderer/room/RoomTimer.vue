<script setup lang="ts">
import TimerButtons from '../board/TimerButtons.vue'
import { showClock } from '../common/format.ts'
import { t } from '../common/words.ts'
import { usePlay } from '../play/play.ts'

defineProps<{ isToStart: boolean }>()
const play = usePlay()
</script>

<template>
  <section v-if="play.timeLeft !== undefined" class="paper row" :aria-label="t('room.timer')">
    <p role="timer" :class="[play.round?.timer.state, { bad: play.timeLeft <= 10_000 }]">
      {{ play.timeLeft === 0 ? t('room.timeUp') : showClock(play.timeLeft) }}
    </p>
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
