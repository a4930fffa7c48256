<script setup lang="ts">
import { computed } from 'vue'
import type { ScreenRound } from '../../main/referee/screen/screen-view.ts'
import { gameOf } from '../../shared/games/registry.ts'
import { useTimeLeft } from '../common/clock.ts'
import { showClock } from '../common/format.ts'
import type { Player } from '../common/players.ts'
import { usePages } from './pages.ts'
import PlayerGrid from './PlayerGrid.vue'
import ScreenTray from './ScreenTray.vue'
import SeatMarks from './SeatMarks.vue'
import { seatsOf } from './seats.ts'

/** Who sits where: table by table where that fits or the app rolled the dice, and else by the alphabet. */
const props = defineProps<{ round: ScreenRound; tables: ScreenRound[]; players: Player[] }>()

const timeLeft = useTimeLeft(() => props.round)
const game = computed(() => gameOf(props.round).introduce(props.round))
const seated = computed(() => props.tables.map((table) => ({ table, seats: seatsOf(table, props.players) })))
const everyone = computed(() =>
  seated.value
    .flatMap(({ table, seats }) => seats.map((seat) => ({ ...seat, tableNumber: table.tableNumber })))
    .sort((a, b) => a.player.name.localeCompare(b.player.name, undefined, { numeric: true })),
)
const seatOf = (id: number) => everyone.value.find(({ playerId }) => playerId === id)
const handedIn = computed(() =>
  everyone.value.filter((seat) => seat.hasHandedIn).map((seat) => seat.playerId),
)
const showsDice = computed(() => props.tables.some(({ shaken, setup }) => shaken && setup))
const isByTable = computed(
  () => showsDice.value || (props.tables.length <= 10 && everyone.value.length <= 50),
)
const { range, size, label } = usePages(
  () => (isByTable.value ? props.tables.length : everyone.value.length),
  () => (isByTable.value ? 10 : 52),
)
const columns = computed(() => (size.value <= 3 ? size.value : Math.ceil(size.value / 2)))
const page = computed(() => everyone.value.slice(...range.value).map(({ player }) => player))
</script>

<template>
  <div class="top">
    <h1>{{ !round.hasBegun ? 'Find your table' : `${handedIn.length} of ${everyone.length} handed in` }}</h1>
    <p class="grow">
      <strong>{{ game.label }}.</strong> {{ game.rule }}
    </p>
    <p class="page">{{ label }}</p>
    <p
      v-if="round.timer.state !== 'ready'"
      role="timer"
      :class="[round.timer.state, { bad: (timeLeft ?? 0) <= 10_000 }]"
    >
      {{ timeLeft ? showClock(timeLeft) : 'Time!' }}
    </p>
  </div>
  <div v-if="isByTable" class="tables" :style="{ '--tables': columns }">
    <section
      v-for="{ table, seats } in seated.slice(...range)"
      :key="table.tableNumber"
      class="paper stack"
      :aria-label="`Table ${table.tableNumber}`"
    >
      <h2>Table {{ table.tableNumber }}</h2>
      <div v-if="table.shaken && table.setup && timeLeft && table.closedAt === null" class="dice">
        <ScreenTray :round="table" :seats shows-keys />
      </div>
      <PlayerGrid
        v-else
        v-slot="{ player }"
        :players="seats.map((seat) => seat.player)"
        :per-column="14"
        :lit="handedIn"
      >
        <SeatMarks :seat="seatOf(player.id)" :game="round.game" />
      </PlayerGrid>
    </section>
  </div>
  <section v-else class="paper stack everyone" aria-label="Each player’s table">
    <PlayerGrid v-slot="{ player }" :key="range[0]" :players="page" :per-column="13" :lit="handedIn">
      <SeatMarks :seat="seatOf(player.id)" :game="round.game" />
      <strong class="number"><small>Table</small> {{ seatOf(player.id)?.tableNumber }}</strong>
    </PlayerGrid>
  </section>
</template>

<style scoped>
.top {
  display: flex;
  align-items: center;
  gap: 1.5rem;
}

h1 {
  font-size: 2.8rem;
  white-space: nowrap;
}

.page {
  font-size: 1.3rem;
  font-weight: 800;
}

[role='timer'] {
  font-size: 5.5rem;
  font-variant-numeric: tabular-nums;
  font-weight: 800;
  line-height: 0.9;
}

.paused {
  color: var(--pencil);
}

.tables {
  display: grid;
  flex: 1;
  grid-auto-rows: minmax(0, 1fr);
  grid-template-columns: repeat(var(--tables), minmax(0, 1fr));
  gap: 0.6rem;
  min-height: 0;
}

.paper {
  gap: 0.2rem;
  padding: 0.5rem 0.7rem;
}

h2 {
  color: var(--accent);
  font-size: 2rem;
}

.dice {
  container-type: size;
  flex: 1;
}

.dice > * {
  width: min(100cqw, 100cqh);
  margin-inline: auto;
}

.dice > .frame {
  width: min(100cqw, 100cqh - 2.5rem);
}

.everyone {
  flex: 1;
}

.number {
  margin-right: 0.6em;
  color: var(--accent);
  white-space: nowrap;
}

small {
  font-size: 0.5em;
}
</style>
