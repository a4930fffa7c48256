<script setup lang="ts">
import { computed } from 'vue'
import type { ScreenRound } from '../../main/referee/screen/screen-view.ts'
import type { EntrantView } from '../../main/referee/tournament/tournament-view.ts'
import { gameOf } from '../../shared/games/registry.ts'
import { message } from '../../shared/messages/message.ts'
import { useTimeLeft } from '../common/clock.ts'
import { showClock } from '../common/format.ts'
import PlayerChip from '../common/PlayerChip.vue'
import type { Player } from '../common/players.ts'
import RichSentence from '../common/RichSentence.vue'
import { say, t, words } from '../common/words.ts'
import MoreTime from '../fair/MoreTime.vue'
import { mostExtraIn } from '../fair/more-time.ts'
import { usePages } from './pages.ts'
import PlayerGrid from './PlayerGrid.vue'
import ScreenTray from './ScreenTray.vue'
import SeatMarks from './SeatMarks.vue'
import { emsFor, lettersForTeams, seatsOf } from './seats.ts'

/** Who sits where: table by table where that fits or the app rolled the dice, and else by the alphabet. */
const props = defineProps<{
  round: ScreenRound
  tables: ScreenRound[]
  players: Player[]
  entrants: EntrantView[]
}>()

const timeLeft = useTimeLeft(() => props.round)
const lastTimeLeft = useTimeLeft(
  () => props.round,
  () => mostExtraIn(props.round.seats),
)
const game = computed(() => gameOf(props.round).introduce(props.round))
const seated = computed(() => props.tables.map((table) => ({ table, seats: seatsOf(table, props.players) })))
const everyone = computed(() =>
  seated.value
    .flatMap(({ table, seats }) => seats.map((seat) => ({ ...seat, tableNumber: table.tableNumber })))
    .sort((a, b) => a.player.name.localeCompare(b.player.name, words.locale, { numeric: true })),
)
const seatOf = (id: number) => everyone.value.find(({ playerId }) => playerId === id)
const handedIn = computed(() =>
  everyone.value.filter((seat) => seat.hasHandedIn).map((seat) => seat.playerId),
)
const teams = computed(() => new Map(props.entrants.map(({ id, team }) => [id, team])))
const showsDice = computed(() => props.tables.some(playsDice))
const playsDice = ({ shaken, setup, closedAt }: ScreenRound): boolean =>
  Boolean(shaken && setup && lastTimeLeft.value && closedAt === null)
const isByTable = computed(
  () => showsDice.value || (props.tables.length <= 10 && everyone.value.length <= 50),
)
const perColumn = 13
const teamEms = computed(() =>
  props.round.hasBegun ? 0 : 0.36 * lettersForTeams(props.entrants.flatMap(({ team }) => team ?? [])),
)
const cardEms = computed(() => emsFor(props.players, Math.max(1.5, teamEms.value + 0.8)))
const indexEms = computed(() => emsFor(props.players, 4))
const { range, size, label } = usePages(
  () => (isByTable.value ? props.tables.length : everyone.value.length),
  () => (showsDice.value ? 8 : isByTable.value ? 10 : perColumn * (indexEms.value > 13 ? 3 : 4)),
)
const columns = computed(() => (size.value <= 3 ? size.value : Math.ceil(size.value / 2)))
const page = computed(() => everyone.value.slice(...range.value).map(({ player }) => player))
</script>

<template>
  <div class="top">
    <h1 v-if="!round.hasBegun">{{ t('screen.findTable') }}</h1>
    <h1 v-else-if="handedIn.length > 0 || !timeLeft">
      {{ t('screen.handedIn', { count: handedIn.length, players: everyone.length }) }}
    </h1>
    <p class="grow">
      <strong>{{ say(game.label) }}.</strong> {{ say(game.rule) }}
    </p>
    <p class="page-number">{{ label }}</p>
    <p
      v-if="round.timer.state !== 'ready'"
      role="timer"
      :class="[round.timer.state, { bad: (timeLeft ?? 0) <= 10_000 }]"
    >
      {{ timeLeft ? showClock(timeLeft) : t('screen.timeUp') }}
    </p>
  </div>
  <MoreTime v-if="round.rules.timed && round.hasBegun" :round :seats="round.seats" :players />
  <div v-if="isByTable" class="tables" :style="{ '--tables': columns, '--team-ems': teamEms }">
    <section
      v-for="{ table, seats } in seated.slice(...range)"
      :key="table.tableNumber"
      class="paper stack"
      :class="{ rolled: playsDice(table) }"
      :aria-label="t('room.table', { number: table.tableNumber })"
    >
      <h2>{{ t('room.table', { number: table.tableNumber }) }}</h2>
      <template v-if="playsDice(table)">
        <ul class="marks">
          <li v-for="seat in seats" :key="seat.playerId">
            <PlayerChip :player="seat.player" brief /> <SeatMarks :seat :game="round.game" />
          </li>
        </ul>
        <div class="dice"><ScreenTray :round="table" :seats /></div>
      </template>
      <PlayerGrid
        v-else
        v-slot="{ player }"
        :players="seats.map((seat) => seat.player)"
        :per-column="14"
        :ems="cardEms"
        :lit="handedIn"
      >
        <small v-if="!round.hasBegun" class="team">{{ teams.get(player.id) }}</small>
        <SeatMarks :seat="seatOf(player.id)" :game="round.game" />
      </PlayerGrid>
    </section>
  </div>
  <section v-else class="paper stack everyone" :aria-label="t('screen.eachTable')">
    <PlayerGrid
      v-slot="{ player }"
      :key="range[0]"
      :players="page"
      :per-column
      :ems="indexEms"
      :lit="handedIn"
    >
      <SeatMarks :seat="seatOf(player.id)" :game="round.game" />
      <strong class="number"
        ><RichSentence :of="message('room.table', { number: '' })"
          ><template #number
            ><span>{{ seatOf(player.id)?.tableNumber }}</span></template
          ></RichSentence
        ></strong
      >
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

.page-number {
  font-size: 1.3rem;
  font-weight: 800;
}

.more-time {
  font-size: 1.4rem;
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

.rolled {
  display: grid;
  grid-template: auto minmax(0, 1fr) / auto minmax(0, 1fr);
  gap: 0 0.4rem;
  padding: 0.4rem;
  overflow: hidden;
}

.rolled h2 {
  font-size: 1.5rem;
}

.marks {
  font-size: 1.2rem;
  white-space: nowrap;
}

.dice {
  container-type: size;
  display: grid;
  grid-area: 1 / 2 / 3;
  place-items: center;
}

.dice > * {
  width: min(100cqw, 100cqh);
}

.dice > .frame {
  width: min(100cqw, 100cqh - 1.8rem);
}

.everyone {
  flex: 1;
}

.number {
  margin-right: 1em;
  color: var(--accent);
  font-size: 0.6em;
  white-space: nowrap;
}

.number span {
  font-size: calc(1em / 0.6);
}

.team {
  flex: none;
  max-width: calc(var(--team-ems) * 1em / 0.6);
  color: var(--pencil);
  font-weight: 700;
  line-height: 1.1;
  overflow-wrap: anywhere;
  text-align: right;
}

small {
  font-size: 0.6em;
}
</style>
