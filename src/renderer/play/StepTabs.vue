<script setup lang="ts">
import { computed } from 'vue'
import { RouterLink, useRoute, useRouter } from 'vue-router'
import { roundName } from '../../shared/tournament/arrangement.ts'
import { showClock } from '../common/format.ts'
import { modLabel, useKeys } from '../common/keys.ts'
import { say, t } from '../common/words.ts'
import { needsMaster } from '../room/room-step.ts'
import { useEntries } from './entries.ts'
import { useNextStep } from './next-step.ts'
import { steps } from './paths.ts'
import { usePlace } from './place.ts'
import { useRound } from './round.ts'
import { useTable } from './table.ts'
import { useTournament } from './tournament.ts'

const { game } = useTournament()
const { summary, hasTables, pathTo, goTo } = usePlace()
const { round, room, timeLeft } = useRound()
const { table, pending } = useTable()
const { unsureCount } = useEntries()
const { due } = useNextStep()
const route = useRoute()
const router = useRouter()

/** In the order of their keys, which are the same on every screen. */
const keyed = [...steps, 'race', 'room', 'seating'] as const
type Tab = (typeof keyed)[number]

const isAtOneOfSeveral = computed(() => hasTables.value && Boolean(route.params.tableId))
const tabs = computed((): readonly Tab[] => {
  if (isAtOneOfSeveral.value) return steps
  return hasTables.value || route.params.roundId ? ['room', 'seating', 'race'] : [...steps, 'race']
})
const current = computed(() => tabs.value.find((tab) => pathTo(tab) === route.path))
/** At one table the blue button leads on, so only the steps behind are links, and the questions only if there are some. */
function isLink(tab: Tab): boolean {
  if (tab === current.value) return false
  if (!due.value) return true
  const isBehind = keyed.indexOf(tab) < keyed.indexOf(current.value ?? 'race')
  if (tab === 'strikeout') return isBehind && table.value?.reveal === 'over'
  return isBehind && (tab !== 'review' || unsureCount.value > 0)
}
const labels = computed(() => ({
  board: hasTables.value || !round.value?.rules.timed ? t('play.boardTab') : t('play.timerTab'),
  sheets: t('play.sheetsTab'),
  review: t('play.reviewTab'),
  strikeout: say(game.value.terms.reckoning),
  race: t('play.raceTab'),
  room: t('play.roomTab'),
  seating: t('play.seatingTab'),
}))
const badges = computed((): Partial<Record<Tab, string | number>> => {
  const clock =
    round.value?.timer.state === 'running' && timeLeft.value ? showClock(timeLeft.value) : undefined
  return {
    board: current.value === 'board' ? undefined : clock,
    sheets: pending.value.length,
    review: unsureCount.value,
    room: clock ?? room.value?.tables.filter((each) => each.hasBegun && needsMaster(each)).length,
  }
})
const keyOf = (tab: Tab): number => keyed.indexOf(tab) + 1

useKeys((key) => {
  const tab = keyed.find((each) => key === `Mod+${keyOf(each)}`)
  return tab && (hasTables.value || tabs.value.includes(tab)) ? () => goTo(tab) : undefined
})

/** Stays on the same step. */
function switchTable(event: Event): void {
  const tableId = (event.target as HTMLSelectElement).value
  void router.push(route.path.replace(/table\/\d+/, `table/${tableId}`))
}
</script>

<template>
  <nav v-if="round" :class="{ tight: isAtOneOfSeveral }" :aria-label="t('play.roundSteps')">
    <template v-if="isAtOneOfSeveral">
      <RouterLink
        class="step"
        :to="pathTo('room')"
        :title="t('play.withKey', { label: roundName(round), key: `${modLabel}${keyOf('room')}` })"
        >‹ {{ t('play.roomTab') }}</RouterLink
      >
      <select :aria-label="t('play.table')" :value="route.params.tableId" @change="switchTable">
        <option v-for="{ id, number, closedAt } in summary?.tables" :key="id" :value="String(id)">
          {{ t('play.tableNumber', { number }) }}{{ closedAt ? ' ✓' : '' }}
        </option>
      </select>
    </template>
    <strong v-else>{{
      summary?.closedAt ? t('play.roundClosed', { round: roundName(round) }) : say(roundName(round))
    }}</strong>
    <component
      :is="isLink(tab) ? RouterLink : 'span'"
      v-for="tab in tabs"
      :key="tab"
      class="step"
      v-bind="isLink(tab) ? { to: pathTo(tab), title: `${modLabel}${keyOf(tab)}` } : {}"
      :aria-current="tab === current ? 'step' : undefined"
    >
      {{ labels[tab] }}
      <span v-if="badges[tab]" class="badge">{{ badges[tab] }}</span>
    </component>
  </nav>
</template>

<style scoped>
nav {
  display: flex;
  align-items: center;
  height: 3.15rem;
  white-space: nowrap;
}

strong {
  margin-right: 0.6rem;
  padding-right: 1rem;
  border-right: 1px solid var(--edge);
  font: 1.35rem/1.2 var(--hand);
}

select {
  margin-right: 0.3rem;
  padding: 0.25rem 0.3rem;
  font-weight: 800;
}

.step {
  display: flex;
  align-items: center;
  align-self: stretch;
  gap: 0.3rem;
  padding-inline: 0.65rem;
  border-block: 3px solid transparent;
  outline-offset: -3px;
  color: var(--pencil);
  text-decoration: none;
}

a.step {
  color: var(--ink);
  font-weight: 700;
}

a.step:hover {
  border-bottom-color: var(--edge);
}

.tight .step {
  gap: 0.2rem;
  padding-inline: 0.35rem;
}

.step[aria-current] {
  font-weight: 700;
  border-bottom-color: var(--accent);
  color: var(--accent);
}

.badge {
  padding-inline: 0.4em;
  border-radius: 1em;
  background: var(--marker);
  color: var(--ink);
  font-size: 0.8rem;
  font-variant-numeric: tabular-nums;
}
</style>
