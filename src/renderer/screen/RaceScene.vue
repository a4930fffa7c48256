<script setup lang="ts">
import { computed } from 'vue'
import type { ScreenView } from '../../main/referee/screen/screen-view.ts'
import { writingAdvice } from '../../shared/games/advice.ts'
import { familyOf } from '../../shared/games/names.ts'
import { gameOf } from '../../shared/games/registry.ts'
import { showClock } from '../common/format.ts'
import type { Player } from '../common/players.ts'
import { say, t } from '../common/words.ts'
import ScreenHighlights from '../fair/ScreenHighlights.vue'
import FinalNotice from '../race/FinalNotice.vue'
import { describeRace, describeWin, teamRace } from '../race/race.ts'
import RaceLanes from '../race/RaceLanes.vue'
import WinnerBanner from '../race/WinnerBanner.vue'
import { usePages } from './pages.ts'
import { lettersForTeams } from './seats.ts'

const props = defineProps<{ view: ScreenView; players: Player[] }>()

const winners = computed(() => props.players.filter(({ id }) => props.view.standings.winners.includes(id)))
const next = computed(() => {
  const { round } = props.view
  if (round.closedAt !== null || winners.value.length > 0) return undefined
  const master = props.players.find(({ id }) => id === round.masterId)
  return {
    ...gameOf(round).introduce(round),
    master,
    time: round.rules.timed ? showClock(round.rules.seconds * 1000) : t('screen.noTimer'),
  }
})

const perColumn = 14
const teams = computed(() => (props.view.teams.length > 0 ? teamRace(props.view) : undefined))
const teamLines = computed(() => {
  const names = props.view.teams.map(({ name }) => name)
  const letters = lettersForTeams(names)
  return { '--letters': letters, '--lines': names.some(({ length }) => length > letters) ? 2 : 1 }
})
const { range: teamRange } = usePages(
  () => props.view.teams.length,
  () => perColumn,
)
// The last to listen gets the arrows.
const { range, size, label } = usePages(
  () => props.players.length,
  () => perColumn * (teams.value || props.players.length > 3 * perColumn ? 2 : 3),
)
</script>

<template>
  <WinnerBanner
    v-if="winners.length > 0"
    :class="{ shared: winners.length > 2 }"
    :winners
    :is-provisional="view.isProvisional"
  >
    {{ describeWin(view) }}
  </WinnerBanner>
  <div v-else class="row">
    <h1 class="grow">{{ describeRace(view) }}</h1>
    <p v-if="view.standings.tieBreak" class="warning">{{ t('race.tieBreak') }}</p>
    <p v-if="view.isProvisional" class="warning">{{ t('screen.provisional') }}</p>
  </div>
  <FinalNotice class="final" :race="view" />
  <div class="races">
    <div v-if="teams" class="paper room teams" :style="teamLines">
      <RaceLanes v-bind="teams" class="lanes" :range="teamRange" :aria-label="t('race.teamStandings')" />
    </div>
    <div class="paper room">
      <RaceLanes
        class="lanes"
        :standings="view.standings"
        :goal="view.goal"
        :players
        :range
        :columns="Math.ceil(size / perColumn)"
      />
    </div>
  </div>
  <p v-if="label" class="page-number">{{ label }}</p>
  <ScreenHighlights
    v-if="winners.length > 0 && players.length <= perColumn"
    :tournament-id="view.id"
    :players
  />
  <section v-if="next" class="paper next" :aria-label="t('screen.nextRound')">
    <h2>
      {{
        next.master
          ? t('screen.nextWithMaster', { game: next.label, time: next.time, name: next.master.name })
          : t('screen.next', { game: next.label, time: next.time })
      }}
    </h2>
    <p>
      {{ say(next.rule) }} <strong>{{ say(writingAdvice[familyOf(view.round.game)]) }}.</strong>
    </p>
  </section>
</template>

<style scoped>
.row h1 {
  font-size: 2.8rem;
}

.banner {
  font-size: 1.3rem;
}

.banner.shared :deep(h1) {
  font-size: 1.6rem;
}

.final {
  font-size: 1.5rem;
}

.races {
  display: flex;
  flex: 1;
  gap: 0.6rem;
}

.page-number {
  margin-block: -0.4rem -0.8rem;
  font-weight: 800;
  text-align: right;
}

.room {
  container-type: size;
  display: grid;
  flex: 7;
  align-items: center;
}

.room .lanes {
  font-size: min(3.4rem, 68cqh / var(--rows), 6cqw / var(--columns));
  line-height: 1.2;
}

.room.teams {
  flex: 3;
}

.teams .lanes {
  font-size: min(68cqh / var(--rows) / var(--lines), 100cqw / (8.5 + 0.45 * var(--letters)));
}

.next {
  padding-block: 0.6rem;
  font-size: 1.2rem;
}

h2 {
  font-size: 2rem;
}
</style>
