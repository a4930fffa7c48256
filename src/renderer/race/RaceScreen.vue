<script setup lang="ts">
import { computed, ref } from 'vue'
import { useRouter } from 'vue-router'
import { reachesTable } from '../../shared/ledger-change.ts'
import { describeRanking, roundName } from '../../shared/tournament/arrangement.ts'
import { isFinalDue, passedOver, roundCounts } from '../../shared/tournament/standings.ts'
import { listOf } from '../../shared/wording.ts'
import { api, ask, byId } from '../common/api.ts'
import { command } from '../common/command.ts'
import KeyButton from '../common/KeyButton.vue'
import { useLive } from '../common/live.ts'
import NextBar from '../common/NextBar.vue'
import { say } from '../common/words.ts'
import { unsettledAt } from '../play/next-step.ts'
import { stepPath, usePlay } from '../play/play.ts'
import { openRound, resume } from '../play/resume.ts'
import AnswerSheetsDialog from '../reports/AnswerSheetsDialog.vue'
import ReportsDialog from '../reports/ReportsDialog.vue'
import RevealGate from '../strikeout/RevealGate.vue'
import FinalNotice from './FinalNotice.vue'
import { describeRace, describeWin, teamRace } from './race.ts'
import RaceChart from './RaceChart.vue'
import RaceLanes from './RaceLanes.vue'
import RoundsTable from './RoundsTable.vue'
import WinnerBanner from './WinnerBanner.vue'

/** The lanes of a larger room are its leaders', and the table below has everyone. */
const mostLanes = 40
const leaders = 20

const play = usePlay()
const router = useRouter()
const dialog = ref<'reports' | 'answer-sheets'>()
const rounds = computed(() => play.tournament?.rounds ?? [])
const open = computed(() => rounds.value.find(({ closedAt }) => closedAt === null))
const played = computed(
  () => play.tournament?.standings.reachedAfter ?? rounds.value.findLastIndex(({ closedAt }) => closedAt) + 1,
)
const provisional = computed(() => rounds.value.filter((round) => round.provisional))
const winners = computed(() => play.tournament?.standings.winners.map(play.player) ?? [])
const teams = computed(() => (play.tournament?.teams.length ? teamRace(play.tournament) : undefined))
const hasUncounted = computed(() =>
  rounds.value.some(
    ({ isFinal }, index) => play.tournament && !roundCounts(play.tournament.standings, index, isFinal),
  ),
)
/** The final is the latest round, and its table is the one in hand. */
const leftOut = computed(() => {
  if (!play.tournament || !play.table?.round.isFinal) return []
  const { standings, players } = play.tournament
  const isPlaying = (playerId: number): boolean =>
    players.some(({ id, playing }) => playing && id === playerId)
  return passedOver(
    standings,
    isPlaying,
    play.table.seats.map(({ playerId }) => playerId),
  ).map(play.player)
})
const nextLabel = computed(() => {
  if (open.value) return `Back to ${say(roundName(open.value)).toLowerCase()}`
  const isFinal = Boolean(play.tournament && isFinalDue(play.tournament.standings))
  return `Start ${say(roundName({ number: rounds.value.length + 1, isFinal })).toLowerCase()}`
})

/** Leads to whatever keeps the first such table provisional. */
const unsettledId = computed(
  () => rounds.value.flatMap(({ tables }) => tables).find((table) => table.provisional)?.id,
)
const { data: unsettled } = useLive(
  () => unsettledId.value,
  (id) => ask(api.tables[':id'].$get(byId(id))),
  reachesTable,
)

async function nextRound(): Promise<void> {
  if (!play.tournament) return
  if (open.value) return resume(play.tournament)
  const { id } = play.tournament
  const started = await command(() => api.tournaments[':id'].rounds.$post(play.inTournament))
  if (started) await openRound(id, started)
}
</script>

<template>
  <RevealGate v-if="play.tournament">
    <main class="screen stack" tabindex="-1">
      <WinnerBanner v-if="winners.length > 0" :winners :is-provisional="provisional.length > 0">
        {{ play.tournament.name }}: {{ describeWin(play.tournament) }}
      </WinnerBanner>
      <div v-else class="row">
        <h1 class="grow">{{ describeRace(play.tournament) }}</h1>
        <p class="hint">{{ play.tournament.name }}</p>
      </div>
      <p v-if="provisional[0]" class="warning" role="status">
        These standings are provisional: round
        {{ listOf(provisional.map(({ number }) => String(number))) }} has unsure readings or unread sheets.
        <RouterLink
          v-if="unsettled"
          :to="stepPath(play.tournament.id, unsettled.id, unsettledAt(unsettled)?.step ?? 'strikeout')"
          >Settle them</RouterLink
        >
      </p>
      <p v-if="play.tournament.standings.tieBreak" class="warning">
        The leaders are level, so another round is played.
      </p>
      <p v-if="hasUncounted" class="warning">
        <template v-if="!play.tournament.standings.reachedAfter"
          >The goal is not reached, so the final that was played does not count.</template
        >
        <template v-else-if="play.tournament.arrangement.finalists"
          >The goal was reached in round {{ played }}, so only one final counts after it.</template
        >
        <template v-else
          >The tournament was won in round {{ played }}, so later rounds do not count.</template
        >
      </p>
      <p v-if="leftOut.length > 0" class="warning" role="status">
        As the earlier rounds now stand, {{ listOf(leftOut.map(({ name }) => name)) }} would have a place in
        the final. It stays as it was seated.
      </p>
      <FinalNotice
        :race="play.tournament"
        :seated-ids="play.round?.isFinal && open ? play.seated.map(({ id }) => id) : undefined"
      />
      <div class="races" :class="{ crowd: teams || play.players.length > 8 }">
        <section v-if="teams" class="paper teams" tabindex="0">
          <h2>Teams</h2>
          <RaceLanes v-bind="teams" aria-label="Team standings" />
        </section>
        <section class="paper">
          <h2 v-if="play.players.length > mostLanes">The first {{ leaders }} of {{ play.players.length }}</h2>
          <h2 v-else-if="teams">Players</h2>
          <RaceLanes
            :standings="play.tournament.standings"
            :goal="play.tournament.goal"
            :players="play.players"
            :range="play.players.length > mostLanes ? [0, leaders] : undefined"
            :columns="play.players.length > 12 ? 2 : 1"
          />
        </section>
      </div>
      <p v-if="describeRanking(play.tournament.arrangement).length > 0" class="hint">
        {{ describeRanking(play.tournament.arrangement).map(say).join(' ') }}
      </p>
      <div class="history">
        <section class="paper table" aria-label="Points by round">
          <RoundsTable :tournament="play.tournament" />
        </section>
        <section v-if="played > 0" class="paper" aria-label="Chart">
          <RaceChart
            :standings="play.tournament.standings"
            :goal="play.tournament.goal"
            :players="play.players"
            :rounds="played"
          />
        </section>
      </div>
    </main>
    <NextBar>
      <KeyButton press="r" @act="dialog = 'reports'">Reports and exports</KeyButton>
      <template #next>
        <KeyButton v-if="winners.length > 0" class="primary" press="n" @act="router.push('/new')"
          >New tournament</KeyButton
        >
        <template v-else>
          <span v-if="!open && play.tournament.nextMasterId" class="hint"
            >{{ play.player(play.tournament.nextMasterId).name }} is game master next.</span
          >
          <KeyButton class="primary" press="Enter" @act="nextRound">{{ nextLabel }}</KeyButton>
        </template>
      </template>
    </NextBar>
    <ReportsDialog
      v-if="dialog === 'reports'"
      :tournament="play.tournament"
      @answer-sheets="dialog = 'answer-sheets'"
      @close="dialog = undefined"
    />
    <AnswerSheetsDialog v-if="dialog === 'answer-sheets'" @close="dialog = undefined" />
  </RevealGate>
</template>

<style scoped>
.races {
  display: flex;
  align-items: start;
  gap: 0.7rem;
  font-size: clamp(1.9rem, 4.6vh, 3.4rem);
  line-height: 1.15;
}

.races > * {
  flex: 5;
  min-width: 0;
}

.races > .teams {
  flex: 2;
  max-height: 29rem;
  overflow-y: auto;
}

.races h2 {
  margin-bottom: 0.4rem;
}

.crowd {
  font-size: 1.3rem;
}

.history {
  display: grid;
  grid-template-columns: repeat(2, minmax(0, 1fr));
  align-items: start;
  gap: 0.7rem;
}

.history .paper {
  padding-block: 0.6rem;
}

.table {
  overflow-x: auto;
}
</style>
