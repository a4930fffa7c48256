<script setup lang="ts">
import { computed } from 'vue'
import type { ScreenRound } from '../../main/referee/screen/screen-view.ts'
import { writingAdvice } from '../../shared/games/advice.ts'
import { familyOf } from '../../shared/games/names.ts'
import { gameOf } from '../../shared/games/registry.ts'
import { limits } from '../../shared/limits.ts'
import type { Scores } from '../../shared/tournament/standings.ts'
import { useTimeLeft } from '../common/clock.ts'
import { showClock } from '../common/format.ts'
import type { Player } from '../common/players.ts'
import { say, t } from '../common/words.ts'
import MoreTime from '../fair/MoreTime.vue'
import { screensOf } from '../games/registry.ts'
import { usePages } from './pages.ts'
import PlayerGrid from './PlayerGrid.vue'
import ScreenTray from './ScreenTray.vue'
import SeatMarks from './SeatMarks.vue'
import { emsFor, seatsOf } from './seats.ts'
import SeatScore from './SeatScore.vue'

/** `scores` are the round's, between its reveal and its closing. */
const props = defineProps<{ round: ScreenRound; players: Player[]; scores?: Scores; isRoom?: boolean }>()

const timeLeft = useTimeLeft(() => props.round)
const left = computed(() => timeLeft.value ?? 0)
const seats = computed(() => seatsOf(props.round, props.players))
const handedIn = computed(() => seats.value.filter((seat) => seat.hasHandedIn).map((seat) => seat.playerId))
const seatOf = (id: number) => seats.value.find((seat) => seat.playerId === id)
function sideOf(id: number): string | undefined {
  const side = seatOf(id)?.side
  return side && screens.value.sideLabels?.[side]
}
/** Where they do not all fit, the names that matter are those still to come. */
const listed = computed(() =>
  seats.value
    .filter((seat) => seats.value.length <= limits.players || !seat.hasHandedIn)
    .map(({ player }) => player),
)
const { range, size, label } = usePages(
  () => listed.value.length,
  () => limits.players,
)
const game = computed(() => gameOf(props.round).introduce(props.round))
const screens = computed(() => screensOf(props.round.game))
const hasOwnKeys = computed(() => screens.value.hasOwnKeys(props.round.game))

/** Sheets without a timer mean that the round was played with an hourglass. */
const notice = computed(() => {
  const { timer, hasBegun } = props.round
  return left.value === 0
    ? t('screen.timeUp')
    : props.scores || (timer.state === 'ready' && hasBegun)
      ? t('screen.sheetsIn')
      : undefined
})
/** In a crowd, the dice give way where the names matter: for their keys, and at handing in. */
const needsRoom = computed(() => seats.value.length > 12 && (hasOwnKeys.value || notice.value))
const isPaused = computed(() => !notice.value && props.round.timer.state === 'paused')
</script>

<template>
  <div class="scene" :class="{ framed: screens.framesDice, crowd: seats.length > 8, roll: needsRoom }">
    <ScreenTray :round :seats="isRoom ? [] : seats" />
    <div class="stack">
      <section v-if="round.rules.timed" class="paper clock" :aria-label="t('screen.timer')">
        <p role="timer" :class="{ bad: left <= 10_000 && round.hasBegun, paused: isPaused }">
          {{ notice ?? showClock(left) }}<small v-if="isPaused">{{ ` ${t('screen.paused')}` }}</small>
        </p>
        <progress
          v-if="!notice"
          :value="left"
          :max="round.rules.seconds * 1000"
          :aria-label="t('screen.timeLeft')"
        />
        <MoreTime v-if="!scores" :round :seats="round.seats" :players />
      </section>
      <section :class="notice && needsRoom ? 'unseen' : 'paper rule'">
        <h1>{{ say(game.label) }}</h1>
        <p>{{ say(game.rule) }}</p>
        <p v-if="!notice" class="advice">{{ say(writingAdvice[familyOf(round.game)]) }}</p>
      </section>
      <section class="paper stack players" :aria-label="t('screen.players')">
        <h2 v-if="scores">{{ t('screen.thisRound') }}</h2>
        <h2 v-else-if="notice || handedIn.length > 0">
          {{
            t(
              listed.length > 0 && listed.length < seats.length
                ? 'screen.handedInStillToCome'
                : 'screen.handedIn',
              { count: handedIn.length, players: seats.length },
            )
          }}
          <span class="hint">{{ label }}</span>
        </h2>
        <PlayerGrid
          v-if="listed.length > 0"
          v-slot="{ player }"
          :key="range[0]"
          :players="listed.slice(...range)"
          :ems="isRoom && needsRoom ? emsFor(listed, 1.5) : undefined"
          :per-column="Math.ceil(Math.sqrt(size * 2.5))"
          :lit="handedIn"
        >
          <small v-if="isRoom && sideOf(player.id)" class="side">{{ sideOf(player.id) }}</small>
          <SeatScore
            v-if="scores"
            :score="scores[player.id] ?? 0"
            :is-absent="!handedIn.includes(player.id)"
          />
          <SeatMarks v-else :seat="seatOf(player.id)" :game="round.game" />
        </PlayerGrid>
      </section>
    </div>
  </div>
</template>

<style scoped>
.scene {
  display: grid;
  flex: 1;
  grid-template: minmax(0, 1fr) / 31.5rem minmax(0, 1fr);
  gap: 1.5rem;
}

.scene.framed {
  grid-template-columns: 29rem minmax(0, 1fr);
}

.scene.roll {
  grid-template-columns: 20rem minmax(0, 1fr);
}

.scene > :first-child {
  align-self: center;
}

.paper {
  padding: 0.6rem 1rem;
}

.clock p {
  font-size: 8.5rem;
  font-variant-numeric: tabular-nums;
  font-weight: 800;
  line-height: 1;
  text-align: center;
  white-space: nowrap;
}

.clock p:has(small),
.clock:not(:has(progress)) p,
.crowd .clock p {
  font-size: 5.5rem;
}

.more-time {
  font-size: 1.6rem;
}

.paused {
  color: var(--pencil);
}

small {
  font-size: 2rem;
}

.side {
  font-size: 0.7em;
}

progress {
  display: block;
  width: 100%;
  height: 1rem;
}

.rule p {
  margin-top: 0.2rem;
  font-size: 1.2rem;
  line-height: 1.25;
}

.advice {
  font-weight: 800;
}

.crowd .rule p {
  font-size: 1rem;
}

.players {
  flex: 1;
  gap: 0.3rem;
}

h2 {
  font-size: 1.8rem;
}
</style>
