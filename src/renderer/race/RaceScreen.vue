<script setup lang="ts">
import { computed, ref } from 'vue'
import { useRouter } from 'vue-router'
import { reachesTable } from '../../shared/ledger-change.ts'
import { describeRanking } from '../../shared/tournament/arrangement.ts'
import { isFinalDue, passedOver, roundCounts } from '../../shared/tournament/standings.ts'
import { api, ask, byId } from '../common/api.ts'
import { command } from '../common/command.ts'
import { useJustShown } from '../common/glance.ts'
import KeyButton from '../common/KeyButton.vue'
import { useLive } from '../common/live.ts'
import NextBar from '../common/NextBar.vue'
import { say, t } from '../common/words.ts'
import PlayerHighlights from '../fair/PlayerHighlights.vue'
import { useScreens } from '../games/registry.ts'
import { unsettledAt } from '../play/next-move.ts'
import { useNextStep } from '../play/next-step.ts'
import { stepPath } from '../play/paths.ts'
import { usePlace } from '../play/place.ts'
import { canPlayAgain, playAgain } from '../play/play-again.ts'
import { useRound } from '../play/round.ts'
import { useTable } from '../play/table.ts'
import { useTournament } from '../play/tournament.ts'
import { openRound, resume } from '../play/resume.ts'
import { seatFinalAgain } from '../play/unplayed-round.ts'
import AnswerSheetsDialog from '../reports/AnswerSheetsDialog.vue'
import ReportsDialog from '../reports/ReportsDialog.vue'
import RevealGate from '../strikeout/RevealGate.vue'
import FinalNotice from './FinalNotice.vue'
import { describeRace, describeWin, teamRace } from './race.ts'
import RaceChart from './RaceChart.vue'
import RaceLanes from './RaceLanes.vue'
import RoundsTable from './RoundsTable.vue'
import { useRaceSoFar } from './so-far.ts'
import WinnerBanner from './WinnerBanner.vue'

/** The lanes of a larger room are its leaders', and the table below has everyone. */
const mostLanes = 40
const leaders = 20
const chartFromRound = 3

const { tournament: stored, inTournament, players, playerOf } = useTournament()
const { race: tournament, countsOpenRound } = useRaceSoFar()
const { atTable } = usePlace()
const { unfinished, follow } = useNextStep()
const screens = useScreens()
const { round, room } = useRound()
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
/** What keeps the round that has just been revealed from closing. */
const holdUp = computed(() => (countsOpenRound.value ? unfinished.value : undefined))
const isOver = computed(() => winners.value.length > 0 && !countsOpenRound.value)
// These standings may come under an Enter that was meant to skip the reveal.
const isJustShown = useJustShown(() => `${table.value?.reveal} ${isOver.value}`)
const nextLabel = computed(() => {
  if (holdUp.value) return say(holdUp.value.label)
  if (winners.value.length > 0) return t('race.finish')
  if (open.value)
    return open.value.isFinal ? t('race.backToFinal') : t('race.backToRound', { number: open.value.number })
  return tournament.value && isFinalDue(tournament.value.standings)
    ? t('race.startFinal')
    : t('race.nextRound')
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

let isMovingOn = false
async function goOn(): Promise<void> {
  if (isMovingOn) return
  isMovingOn = true
  await nextRound()
  isMovingOn = false
}

async function nextRound(): Promise<unknown> {
  if (holdUp.value) return follow(holdUp.value)
  if (!stored.value) return
  if (open.value) return resume(stored.value)
  const closing = { ...atTable.value, json: { provisionally: false } }
  if (countsOpenRound.value && !(await command(() => api.tables[':id'].close.$post(closing)))) return
  const { id, standings } = stored.value
  if (standings.winners.length > 0) return
  const started = await command(() => api.tournaments[':id'].rounds.$post(inTournament.value))
  if (started) await openRound(id, started)
}
</script>

<template>
  <RevealGate v-if="tournament">
    <main class="screen stack" tabindex="-1">
      <WinnerBanner
        v-if="winners.length > 0"
        :winners
        :is-provisional="provisional.length > 0 || Boolean(holdUp)"
      >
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
      <p v-if="holdUp" class="warning" role="status">{{ t('race.notSettled') }}</p>
      <component :is="screens.DiceQuestion" v-if="screens.DiceQuestion && countsOpenRound" />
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
        <button v-if="room?.canCancel" class="small" @click="seatFinalAgain">
          {{ t('play.seatFinalAgain') }}
        </button>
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
      <PlayerHighlights v-if="winners.length > 0" :tournament-id="tournament.id" :players />
      <p v-if="describeRanking(tournament.arrangement).length > 0" class="hint">
        {{ describeRanking(tournament.arrangement).map(say).join(' ') }}
      </p>
      <div class="history">
        <details class="paper table" :open="players.length > mostLanes">
          <summary>{{ t('race.pointsByRound') }}</summary>
          <RoundsTable :tournament :has-totals="players.length > mostLanes" />
        </details>
        <section v-if="played >= chartFromRound" class="paper" :aria-label="t('race.chart')">
          <RaceChart :standings="tournament.standings" :goal="tournament.goal" :players :rounds="played" />
        </section>
      </div>
    </main>
    <NextBar>
      <KeyButton press="r" @act="dialog = 'reports'">{{ t('race.reports') }}</KeyButton>
      <template #next>
        <template v-if="isOver">
          <KeyButton :class="{ primary: !canPlayAgain(tournament) }" press="n" @act="router.push('/new')">{{
            t('race.newTournament')
          }}</KeyButton>
          <KeyButton
            v-if="canPlayAgain(tournament)"
            class="primary"
            press="a"
            @act="playAgain(tournament.id)"
            >{{ t('play.playAgain') }}</KeyButton
          >
        </template>
        <template v-else>
          <span v-if="!open && winners.length === 0 && tournament.nextMasterId" class="hint">{{
            t('race.nextMaster', { name: playerOf(tournament.nextMasterId).name })
          }}</span>
          <KeyButton class="primary" press="Enter" :disabled="isJustShown" @act="goOn">{{
            nextLabel
          }}</KeyButton>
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
  font-size: clamp(1.9rem, 5.6vh, 3.6rem);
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
