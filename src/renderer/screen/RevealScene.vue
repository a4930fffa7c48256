<script setup lang="ts">
import { computed } from 'vue'
import type { ScreenRound } from '../../main/referee/screen/screen-view.ts'
import type { Beat } from '../../shared/tournament/reveal.ts'
import { useJustShown } from '../common/glance.ts'
import KeyButton from '../common/KeyButton.vue'
import type { Player } from '../common/players.ts'
import { t } from '../common/words.ts'
import WrappingText from '../common/WrappingText.vue'
import { screensOf } from '../games/registry.ts'
import BeatCard from './BeatCard.vue'
import { useTurningKeys } from './pages.ts'
import { usePlayback } from './playback.ts'
import PlayerGrid from './PlayerGrid.vue'
import ScreenTray from './ScreenTray.vue'
import { seatsOf } from './seats.ts'
import SeatScore from './SeatScore.vue'

/** In the main window, skipping it `isNextStep`. A replay has no `startedAt`. */
const props = defineProps<{
  round: ScreenRound
  beats: Beat[]
  players: Player[]
  startedAt?: number | null
  isNextStep?: boolean
}>()
const emit = defineEmits<{ end: [] }>()
const { index, isPaused, step, pause } = usePlayback(
  () => props.beats,
  () => emit('end'),
  props.startedAt,
)

const beat = computed(() => props.beats[index.value])
const seats = computed(() => seatsOf(props.round, props.players))
const scoreOf = (id: number): number => beat.value?.scores[id] ?? 0
const isAbsent = (id: number): boolean =>
  seats.value.some((seat) => seat.playerId === id && !seat.hasHandedIn)
const ranked = computed(() =>
  seats.value
    .map(({ player }) => player)
    .sort((a, b) => Number(isAbsent(a.id)) - Number(isAbsent(b.id)) || scoreOf(b.id) - scoreOf(a.id)),
)
/** What went just before, since a quick beat is gone before the back of the room has read it. */
const trail = computed(() =>
  props.beats
    .slice(0, index.value)
    .flatMap(({ kind, items }) => (kind === 'bonus' ? [] : items.map(({ text }) => ({ text, kind }))))
    .slice(-24)
    .reverse(),
)

useTurningKeys(step)
// It can start by itself, under an Enter that was meant for the last question.
const isJustShown = useJustShown()
</script>

<template>
  <div v-if="beat" class="scene" :class="{ crowd: seats.length > 14 }">
    <div class="stack">
      <ScreenTray :round :seats :path="beat.items.length === 1 ? beat.items[0]?.path : undefined" />
      <ul
        class="trail written"
        :class="screensOf(round.game).entryClass"
        :aria-label="t('screen.shownSoFar')"
      >
        <li v-for="({ text, kind }, place) in trail" :key="place" :class="{ struck: kind !== 'scored' }">
          <WrappingText :text="text" />
        </li>
      </ul>
    </div>
    <BeatCard :beat :place="index" :players :game="round.game" />
    <section class="paper stack scores" :aria-label="t('screen.roundScores')">
      <h2>{{ t(round.provisional ? 'screen.thisRoundSoFar' : 'screen.thisRound') }}</h2>
      <PlayerGrid
        v-slot="{ player }"
        :players="ranked"
        :per-column="seats.length > 14 ? 20 : 14"
        :lit="beat.items.flatMap(({ playerIds }) => playerIds)"
      >
        <SeatScore :score="scoreOf(player.id)" :is-absent="isAbsent(player.id)" />
      </PlayerGrid>
    </section>
  </div>
  <div class="row controls">
    <progress class="grow" :value="index + 1" :max="beats.length" :aria-label="t('screen.progress')" />
    <button class="quiet small" data-repeats @click="step(-1)">
      {{ t('screen.back') }} <kbd class="key-hint" aria-hidden="true">←</kbd>
    </button>
    <button class="quiet small" data-repeats @click="step(1)">
      {{ t('screen.step') }} <kbd class="key-hint" aria-hidden="true">→</kbd>
    </button>
    <KeyButton class="quiet small" press="Space" @act="pause">{{
      isPaused ? t('screen.goOn') : t('screen.pause')
    }}</KeyButton>
    <KeyButton
      :class="isNextStep ? 'primary' : 'quiet small'"
      press="Enter"
      :disabled="isJustShown"
      @act="emit('end')"
      >{{ t('screen.skip') }}</KeyButton
    >
  </div>
</template>

<style scoped>
.scene {
  display: grid;
  flex: 1;
  grid-template: minmax(0, 1fr) / 19rem minmax(0, 1fr) 15rem;
  gap: 1rem;
  min-height: 0;
}

.scene.crowd {
  grid-template-columns: 16rem minmax(0, 1fr) 20rem;
}

.trail {
  display: flex;
  flex-wrap: wrap;
  align-content: start;
  gap: 0 0.7em;
  max-height: 5lh;
  overflow: hidden;
  font-size: 1.4rem;
  line-height: 1.15;
}

.trail .struck {
  animation: none;
}

.scores {
  gap: 0.3rem;
  padding: 0.8rem 0.6rem;
}

h2 {
  padding-inline: 0.5rem;
}

.controls {
  margin-bottom: -0.7rem;
  color: var(--pencil);
}
</style>
