<script setup lang="ts">
import { computed } from 'vue'
import KeyButton from '../common/KeyButton.vue'
import { useKeys } from '../common/keys.ts'
import { usePlay } from '../play/play.ts'
import { runTimer } from './run-timer.ts'

/** While `isToStart`, Start is the screen's blue button. */
const props = defineProps<{ isToStart: boolean }>()
const play = usePlay()
const state = computed(() => (play.timeLeft === 0 ? 'over' : (play.round?.timer.state ?? 'ready')))
const labels = { ready: 'Start', running: 'Pause', paused: 'Go on' }

useKeys((key) => (key === 'Space' && props.isToStart ? () => runTimer('start') : undefined))
</script>

<template>
  <div v-if="!isToStart" class="row">
    <KeyButton
      v-if="state !== 'over'"
      press="Space"
      @act="runTimer(state === 'running' ? 'pause' : 'start')"
      >{{ labels[state] }}</KeyButton
    >
    <button v-if="state === 'running' || state === 'paused'" class="quiet" @click="runTimer('finish')">
      End now
    </button>
    <button v-if="state !== 'ready'" class="quiet" @click="runTimer('reset')">Reset</button>
  </div>
</template>
