<script setup lang="ts">
import { computed, ref } from 'vue'
import { useRouter } from 'vue-router'
import { reachesTable } from '../../shared/ledger-change.ts'
import { describeRanking } from '../../shared/tournament/arrangement.ts'
import { isFinalDue, passedOver, roundCounts } from '../../shared/tournament/standings.ts'
import { api, ask, byId } from '../common/api.ts'
import { command } from '../common/command.ts'
import KeyButton from '../common/KeyButton.vue'
import { useLive } from '../common/live.ts'
import NextBar from '../common/NextBar.vue'
import { say, t } from '../common/words.ts'
import { unsettledAt } from '../play/next-move.ts'
import { stepPath } from '../play/paths.ts'
import { useRound } from '../play/round.ts'
import { useTable } from '../play/table.ts'
import { useTournament } from '../play/tournament.ts'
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

const { tournament, inTournament, players, playerOf } = useTournament()
const { round } = useRound()
const { table, seated } = useTable()
const router = useRouter()
const dialog = ref<'reports' | 'answer-sheets'>()
const rounds = computed(() => tournament.value?.rounds ?? [])
const open = computed(() => rounds.value.find(({ closedAt }) => closedAt === null))
const played = computed(
  () =>
    tournament.value?.standings.reachedAfter ?? rounds.value.findLastIndex(({ closedAt }) => closedAt) + 1,
)
const provisional = computed(() => rounds.value.filter((round) => round.provisional))
const winners = computed(() => tournament.value?.standings.winners.map(playerOf) ?? [])
const teams = computed(() => (tournament.value?.teams.length ? teamRace(tournament.value) : undefined))
const hasUncounted = computed(() =>
  rounds.value.some(
    ({ isFinal }, index) => tournament.value && !roundCounts(tournament.value.standings, index, isFinal),
  ),
)
/** The final is the latest round, and its table is the one in hand. */
const leftOut = computed(() => {
  if (!tournament.value || !table.value?.round.isFinal) return []
  const { standings, players } = tournament.value
  const isPlaying = (playerId: number): boolean =>
    players.some(({ id, playing }) => playing && id === playerId)
  return passedOver(
    standings,
    isPlaying,
    table.value.seats.map(({ playerId }) => playerId),
  ).map(playerOf)
})
const nextLabel = computed(() => {
  if (open.value)
    return open.value.isFinal ? t('race.backToFinal') : t('race.backToRound', { number: open.value.number })
  return tournament.value && isFinalDue(tournament.value.standings)
    ? t('race.startFinal')
    : t('race.startRound', { number: rounds.value.length + 1 })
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
  if (!tournament.value) return
  if (open.value) return resume(tournament.value)
  const { id } = tournament.value
  const started = await command(() => api.tournaments[':id'].rounds.$post(inTournament.value))
  if (started) await openRound(id, started)
}
</script>

<template>
  <RevealGate v-if="tournament">
    <main class="screen stack" tabindex="-1">
      <WinnerBanner v-if="winners.length > 0" :winners :is-provisional="provisional.length > 0">
        {{ t('common.about', { subject: tournament.name, message: describeWin(tournament) }) }}
      </WinnerBanner>
      <div v-else class="row">
        <h1 class="grow">{{ describeRace(tournament) }}</h1>
        <p class="hint">{{ tournament.name }}</p>
      </div>
      <p v-if="provisional[0]" class="warning" role="status">
        {{
          t('race.provisional', {
            count: provisional.length,
            rounds: provisional.map(({ number }) => number),
          })
        }}
        <RouterLink
          v-if="unsettled"
          :to="stepPath(tournament.id, unsettled.id, unsettledAt(unsettled)?.step ?? 'strikeout')"
          >{{ t('race.settle') }}</RouterLink
        >
      </p>
      <p v-if="tournament.standings.tieBreak" class="warning">
        {{ t('race.tieBreak') }}
      </p>
      <p v-if="hasUncounted" class="warning">
        <template v-if="!tournament.standings.reachedAfter">{{ t('race.finalUncounted') }}</template>
        <template v-else-if="tournament.arrangement.finalists">{{
          t('race.oneFinalCounts', { round: played })
        }}</template>
        <template v-else>{{ t('race.laterRoundsUncounted', { round: played }) }}</template>
      </p>
      <p v-if="leftOut.length > 0" class="warning" role="status">
        {{ t('race.passedOver', { count: leftOut.length, names: leftOut.map(({ name }) => name) }) }}
      </p>
      <FinalNotice
        :race="tournament"
        :seated-ids="round?.isFinal && open ? seated.map(({ id }) => id) : undefined"
      />
      <div class="races" :class="{ crowd: teams || players.length > 8 }">
        <section v-if="teams" class="paper teams" tabindex="0">
          <h2>{{ t('race.teams') }}</h2>
          <RaceLanes v-bind="teams" :aria-label="t('race.teamStandings')" />
        </section>
        <section class="paper">
          <h2 v-if="players.length > mostLanes">
            {{ t('race.leaders', { leaders, players: players.length }) }}
          </h2>
          <h2 v-else-if="teams">{{ t('race.players') }}</h2>
          <RaceLanes
            :standings="tournament.standings"
            :goal="tournament.goal"
            :players
            :range="players.length > mostLanes ? [0, leaders] : undefined"
            :columns="players.length > 12 ? 2 : 1"
          />
        </section>
      </div>
      <p v-if="describeRanking(tournament.arrangement).length > 0" class="hint">
        {{ describeRanking(tournament.arrangement).map(say).join(' ') }}
      </p>
      <div class="history">
        <section class="paper table" :aria-label="t('race.pointsByRound')">
          <RoundsTable :tournament />
        </section>
        <section v-if="played > 0" class="paper" :aria-label="t('race.chart')">
          <RaceChart :standings="tournament.standings" :goal="tournament.goal" :players :rounds="played" />
        </section>
      </div>
    </main>
    <NextBar>
      <KeyButton press="r" @act="dialog = 'reports'">{{ t('race.reports') }}</KeyButton>
      <template #next>
        <KeyButton v-if="winners.length > 0" class="primary" press="n" @act="router.push('/new')">{{
          t('race.newTournament')
        }}</KeyButton>
        <template v-else>
          <span v-if="!open && tournament.nextMasterId" class="hint">{{
            t('race.nextMaster', { name: playerOf(tournament.nextMasterId).name })
          }}</span>
          <KeyButton class="primary" press="Enter" @act="nextRound">{{ nextLabel }}</KeyButton>
        </template>
      </template>
    </NextBar>
    <ReportsDialog
      v-if="dialog === 'reports'"
      :tournament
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
