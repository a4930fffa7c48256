<script setup lang="ts">
import { computed } from 'vue'
import KeyButton from '../common/KeyButton.vue'
import { useKeys } from '../common/keys.ts'
import { t } from '../common/words.ts'
import { useRound } from '../play/round.ts'
import { runTimer } from './run-timer.ts'

/** While `isToStart`, Start is the screen's blue button. */
const props = defineProps<{ isToStart: boolean }>()
const { round, timeLeft } = useRound()
const state = computed(() => (timeLeft.value === 0 ? 'over' : (round.value?.timer.state ?? 'ready')))
const labels = { ready: t('board.start'), running: t('board.pause'), paused: t('board.resume') }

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
    <button v-if="state === 'running'" class="quiet" @click="runTimer('finish')">
      {{ t('board.endNow') }}
    </button>
    <button v-else-if="state !== 'ready'" class="quiet" @click="runTimer('reset')">
      {{ t('board.reset') }}
    </button>
  </div>
</template>
