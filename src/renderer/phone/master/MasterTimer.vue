<script setup lang="ts">
import { computed } from 'vue'
import type { Clock } from '../../../main/referee/phones/writing-time.ts'
import { showClock } from '../../common/format.ts'
import { t } from '../../common/words.ts'
import { useLaptopTime } from '../time-left.ts'
import { give, isBusy } from './orders.ts'

const props = defineProps<{ clock: Clock }>()
const usualLeft = useLaptopTime(() => ({ ...props.clock, extraSeconds: 0 }))
const longestLeft = useLaptopTime(() => props.clock)
const state = computed(() => props.clock.timer.state)
</script>

<template>
  <p class="time" role="timer">{{ showClock(usualLeft || longestLeft || 0) }}</p>
  <p v-if="!usualLeft && longestLeft" class="extra" role="status">{{ t('phone.extraTimeRuns') }}</p>
  <fieldset class="row" :disabled="isBusy">
    <button v-if="state === 'ready'" class="primary large" @click="give({ kind: 'timer', action: 'start' })">
      {{ t('phone.startTimer') }}
    </button>
    <template v-else>
      <button
        :class="{ primary: state === 'paused' }"
        @click="give({ kind: 'timer', action: state === 'paused' ? 'start' : 'pause' })"
      >
        {{ t(state === 'paused' ? 'phone.resume' : 'phone.pause') }}
      </button>
      <button @click="give({ kind: 'timer', action: 'finish' })">{{ t('phone.endNow') }}</button>
    </template>
  </fieldset>
</template>

<style scoped>
.time {
  font-size: min(5rem, 22vw);
  font-variant-numeric: tabular-nums;
  font-weight: 800;
  line-height: 1;
}

p {
  text-align: center;
}

button {
  flex: 1 1 6rem;
}
</style>
