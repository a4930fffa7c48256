<script setup lang="ts">
import { computed, ref } from 'vue'
import { useRouter } from 'vue-router'
import { reachesTable } from '../../shared/ledger-change.ts'
import { describeGoal } from '../../shared/tournament/goal.ts'
import { counted, listOf } from '../../shared/wording.ts'
import { api, ask, byId } from '../common/api.ts'
import { command } from '../common/command.ts'
import KeyButton from '../common/KeyButton.vue'
import { useLive } from '../common/live.ts'
import NextBar from '../common/NextBar.vue'
import { unsettledAt } from '../play/next-step.ts'
import { stepPath, usePlay } from '../play/play.ts'
import { resume } from '../play/resume.ts'
import AnswerSheetsDialog from '../reports/AnswerSheetsDialog.vue'
import ReportsDialog from '../reports/ReportsDialog.vue'
import RevealGate from '../strikeout/RevealGate.vue'
import RaceChart from './RaceChart.vue'
import RaceLanes from './RaceLanes.vue'
import RoundsTable from './RoundsTable.vue'
import WinnerBanner from './WinnerBanner.vue'

const play = usePlay()
const router = useRouter()
const dialog = ref<'reports' | 'answer-sheets'>()
const rounds = computed(() => play.tournament?.rounds ?? [])
const open = computed(() => rounds.value.find(({ closedAt }) => closedAt === null))
const played = computed(
  () => play.tournament?.standings.decidedAfter ?? rounds.value.findLastIndex(({ closedAt }) => closedAt) + 1,
)
const provisional = computed(() => rounds.value.filter((round) => round.provisional))
const winners = computed(() => play.tournament?.standings.winners.map(play.player) ?? [])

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
  if (started) await router.push(stepPath(id, started.tableId, 'board'))
}
</script>

<template>
  <RevealGate v-if="play.tournament">
    <main class="screen stack" tabindex="-1">
      <WinnerBanner v-if="winners.length > 0" :winners :is-provisional="provisional.length > 0">
        {{ play.tournament.name }}: {{ counted(play.tournament.standings.rows[0]?.total ?? 0, 'point') }} in
        {{ counted(played, 'round') }}
      </WinnerBanner>
      <div v-else class="row">
        <h1 class="grow">{{ describeGoal(play.tournament.goal) }}</h1>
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
      <p v-if="winners.length > 0 && played < rounds.length" class="warning">
        The tournament was won in round {{ played }}, so later rounds do not count.
      </p>
      <RaceLanes
        class="paper lanes"
        :class="{ crowd: play.players.length > 8 }"
        :standings="play.tournament.standings"
        :goal="play.tournament.goal"
        :players="play.players"
      />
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
          <KeyButton class="primary" press="Enter" @act="nextRound">{{
            open ? `Back to round ${open.number}` : `Start round ${rounds.length + 1}`
          }}</KeyButton>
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
.lanes {
  font-size: clamp(1.9rem, 4.6vh, 3.4rem);
  line-height: 1.15;
}

.lanes.crowd {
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
