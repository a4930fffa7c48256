<script setup lang="ts">
import { computed } from 'vue'
import { writingAdvice } from '../../shared/games/advice.ts'
import { showClock } from '../common/format.ts'
import { say } from '../common/words.ts'
import { usePlay } from '../play/play.ts'
import TimerButtons from './TimerButtons.vue'

defineProps<{ isToStart: boolean }>()
const play = usePlay()
const left = computed(() => play.timeLeft ?? 0)
const state = computed(() => (left.value === 0 ? 'over' : (play.round?.timer.state ?? 'ready')))
</script>

<template>
  <section class="paper timer" aria-label="Timer">
    <p class="time" :class="[state, { bad: left <= 10_000 }]" role="timer">
      {{ state === 'over' ? 'Time!' : showClock(left) }}
    </p>
    <progress :value="left" :max="(play.round?.rules.seconds ?? 0) * 1000" aria-label="Time left" />
    <TimerButtons :is-to-start />
    <p v-if="play.tournament && state !== 'over'" class="advice">
      {{ say(writingAdvice[play.tournament.family]) }}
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

.advice {
  font: clamp(1.1rem, 4.2cqw, 1.7rem) / 1.1 var(--hand);
  text-align: center;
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
