<script setup lang="ts">
import { computed } from 'vue'
import { useRoute, useRouter } from 'vue-router'
import { roundName } from '../../shared/tournament/arrangement.ts'
import { showClock } from '../common/format.ts'
import { modLabel, useKeys } from '../common/keys.ts'
import { say } from '../common/words.ts'
import { needsMaster } from '../room/room-step.ts'
import { steps, usePlay } from './play.ts'

const play = usePlay()
const route = useRoute()
const router = useRouter()

/** In the order of their keys, which are the same on every screen. */
const keyed = [...steps, 'race', 'room', 'seating'] as const
type Tab = (typeof keyed)[number]

const isAtOneOfSeveral = computed(() => play.hasTables && Boolean(route.params.tableId))
const tabs = computed((): readonly Tab[] => {
  if (isAtOneOfSeveral.value) return steps
  return play.hasTables || route.params.roundId ? ['room', 'seating', 'race'] : [...steps, 'race']
})
const labels = computed(() => ({
  board: 'Board',
  sheets: 'Sheets',
  review: 'Review',
  strikeout: say(play.game.terms.reckoning),
  race: 'Race',
  room: 'Room',
  seating: 'Seating',
}))
const badges = computed((): Partial<Record<Tab, string | number>> => {
  const clock = play.round?.timer.state === 'running' && play.timeLeft ? showClock(play.timeLeft) : undefined
  return {
    board: clock,
    sheets: play.pending.length,
    review: play.unsureCount,
    room: clock ?? play.room?.tables.filter((table) => table.hasBegun && needsMaster(table)).length,
  }
})
const keyOf = (tab: Tab): number => keyed.indexOf(tab) + 1

useKeys((key) => {
  const tab = keyed.find((each) => key === `Mod+${keyOf(each)}`)
  return tab && (play.hasTables || tabs.value.includes(tab)) ? () => play.go(tab) : undefined
})

/** Stays on the same step. */
function switchTable(event: Event): void {
  const tableId = (event.target as HTMLSelectElement).value
  void router.push(route.path.replace(/table\/\d+/, `table/${tableId}`))
}
</script>

<template>
  <nav v-if="play.round" :class="{ tight: isAtOneOfSeveral }" aria-label="The round’s steps">
    <template v-if="isAtOneOfSeveral">
      <RouterLink
        :to="play.pathTo('room')"
        :title="`Round ${play.round.number} (${modLabel}${keyOf('room')})`"
        >‹ Room</RouterLink
      >
      <select aria-label="Table" :value="route.params.tableId" @change="switchTable">
        <option v-for="{ id, number, closedAt } in play.summary?.tables" :key="id" :value="String(id)">
          Table {{ number }}{{ closedAt ? ' ✓' : '' }}
        </option>
      </select>
    </template>
    <strong v-else
      >{{ say(roundName(play.round))
      }}<span v-if="play.summary?.closedAt" class="hint">, closed</span></strong
    >
    <RouterLink v-for="tab in tabs" :key="tab" :to="play.pathTo(tab)" :title="`${modLabel}${keyOf(tab)}`">
      {{ labels[tab] }}
      <span v-if="badges[tab]" class="badge">{{ badges[tab] }}</span>
    </RouterLink>
  </nav>
</template>

<style scoped>
nav {
  display: flex;
  align-items: center;
  align-self: stretch;
  white-space: nowrap;
}

strong {
  margin-right: 0.6rem;
}

select {
  margin-right: 0.3rem;
  padding: 0.25rem 0.3rem;
  font-weight: 800;
}

a {
  display: flex;
  align-items: center;
  align-self: stretch;
  gap: 0.3rem;
  padding-inline: 0.65rem;
  border-block: 3px solid transparent;
  outline-offset: -3px;
  color: var(--pencil);
  font-weight: 700;
  text-decoration: none;
}

.tight a {
  gap: 0.2rem;
  padding-inline: 0.35rem;
}

a[aria-current] {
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
