<script setup lang="ts">
import { computed } from 'vue'
import { someOf } from '../../shared/messages/message.ts'
import type { Timer } from '../../shared/tournament/timer.ts'
import { useTimeLeft } from '../common/clock.ts'
import { showClock } from '../common/format.ts'
import type { Player } from '../common/players.ts'
import { t } from '../common/words.ts'
import { mostExtraIn, namesByExtra, type TimedSeat } from './more-time.ts'

/** Says who has more time, and counts theirs down once the usual time is up. It is nothing where nobody has. */
const props = defineProps<{
  round: { timer: Timer; rules: { seconds: number } }
  seats: readonly TimedSeat[]
  players: readonly Player[]
}>()

const most = computed(() => mostExtraIn(props.seats))
const lastLeft = useTimeLeft(
  () => props.round,
  () => most.value,
)
const lines = computed(() =>
  namesByExtra(props.seats, props.players).flatMap(([seconds, names]) => {
    const left = (lastLeft.value ?? 0) - (most.value - seconds) * 1000
    const isCounting = left <= seconds * 1000
    const facts = {
      names: someOf(names),
      count: names.length,
      time: showClock(Math.min(left, seconds * 1000)),
    }
    return left > 0
      ? { seconds, isCounting, text: t(isCounting ? 'fair.stillWriting' : 'fair.hasMore', facts) }
      : []
  }),
)
</script>

<template>
  <ul v-if="lines.length > 0" class="more-time" :aria-label="t('fair.moreTime')">
    <li v-for="{ seconds, isCounting, text } in lines" :key="seconds" :class="{ counting: isCounting }">
      {{ text }}
    </li>
  </ul>
</template>

<style scoped>
.more-time {
  display: flex;
  flex-wrap: wrap;
  justify-content: center;
  gap: 0 1em;
  font-variant-numeric: tabular-nums;
  font-weight: 700;
}

.counting {
  padding-inline: 0.4em;
  border-radius: 6px;
  background: var(--marker);
  font-size: 1.3em;
  font-weight: 800;
}
</style>
