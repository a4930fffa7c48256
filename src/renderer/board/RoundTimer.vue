<script setup lang="ts">
import { computed } from 'vue'
import { writingAdvice } from '../../shared/games/advice.ts'
import { showClock } from '../common/format.ts'
import { say, t } from '../common/words.ts'
import MoreTime from '../fair/MoreTime.vue'
import { usePlace } from '../play/place.ts'
import { useRound } from '../play/round.ts'
import { useTournament } from '../play/tournament.ts'
import TimerButtons from './TimerButtons.vue'

defineProps<{ isToStart: boolean }>()
const { tournament, players } = useTournament()
const { hasTables } = usePlace()
const { round, usualTimeLeft, timedSeats } = useRound()
const left = computed(() => usualTimeLeft.value ?? 0)
const state = computed(() => (left.value === 0 ? 'over' : (round.value?.timer.state ?? 'ready')))
</script>

<template>
  <section class="paper timer" :aria-label="t('board.timer')">
    <template v-if="round?.rules.timed">
      <p class="time" :class="[state, { bad: left <= 10_000 }]" role="timer">
        {{ state === 'over' ? t('board.timeUp') : showClock(left) }}
      </p>
      <progress :value="left" :max="round.rules.seconds * 1000" :aria-label="t('board.timeLeft')" />
      <MoreTime :round :seats="timedSeats" :players />
      <TimerButtons :is-to-start />
    </template>
    <h2 v-else>{{ t('board.noTimer') }}</h2>
    <p v-if="tournament && state !== 'over'" class="advice">
      {{ say(writingAdvice[tournament.family]) }}
      <span v-if="!hasTables && round && round.number > 1" class="paper-advice">{{
        t('board.keepPaper')
      }}</span>
    </p>
  </section>
</template>

<style scoped>
.timer {
  container-type: size;
  display: flex;
  flex: 1;
  flex-direction: column;
  align-items: center;
  justify-content: center;
  gap: 0.5rem;
  min-height: 11.5rem;
}

.time {
  font-size: min(34cqw, 100cqh - 6.5rem);
  font-variant-numeric: tabular-nums;
  font-weight: 800;
  line-height: 0.95;
}

.timer:has(.more-time) .time {
  font-size: min(34cqw, 100cqh - 8.5rem);
}

.advice {
  font: clamp(1.1rem, 4.2cqw, 1.7rem) / 1.1 var(--hand);
  text-align: center;
}

.paper-advice {
  display: block;
  margin-top: 0.3em;
  color: var(--pencil);
}

h2 {
  font-size: 3.5rem;
}

.paused {
  color: var(--pencil);
}

progress {
  flex: none;
  width: 80%;
  height: 0.8rem;
}
</style>
