<script setup lang="ts">
import { computed } from 'vue'
import type { TimerAction } from '../../shared/tournament/timer.ts'
import { api } from '../common/api.ts'
import { command } from '../common/command.ts'
import { showClock } from '../common/format.ts'
import KeyButton from '../common/KeyButton.vue'
import { usePlay } from '../play/play.ts'

const play = usePlay()
const left = computed(() => play.timeLeft ?? 0)
const state = computed(() => (left.value === 0 ? 'over' : (play.round?.timer.state ?? 'ready')))
const labels = { ready: 'Start', running: 'Pause', paused: 'Go on' }

const run = (action: TimerAction): unknown =>
  command(() => api.rounds[':id'].timer.$post({ ...play.inRound, json: { action } }))
</script>

<template>
  <section class="paper timer" aria-label="Timer">
    <p class="time" :class="[state, { bad: left <= 10_000 }]" role="timer">
      {{ state === 'over' ? 'Time!' : showClock(left) }}
    </p>
    <progress :value="left" :max="(play.round?.rules.seconds ?? 0) * 1000" aria-label="Time left" />
    <div class="row">
      <KeyButton v-if="state !== 'over'" press="Space" @act="run(state === 'running' ? 'pause' : 'start')">{{
        labels[state]
      }}</KeyButton>
      <button v-if="state === 'running' || state === 'paused'" class="quiet" @click="run('finish')">
        End now
      </button>
      <button v-if="state !== 'ready'" class="quiet" @click="run('reset')">Reset</button>
    </div>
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
  min-height: 9.5rem;
}

.time {
  font-size: min(34cqw, 100cqh - 4.5rem);
  font-variant-numeric: tabular-nums;
  font-weight: 800;
  line-height: 0.95;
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
