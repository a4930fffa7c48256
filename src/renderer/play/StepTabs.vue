<script setup lang="ts">
import { computed } from 'vue'
import { showClock } from '../common/format.ts'
import { modLabel, useKeys } from '../common/keys.ts'
import { steps, usePlay } from './play.ts'

const play = usePlay()
const tabs = [...steps, 'race'] as const
const labels = computed(() => ({
  board: 'Board',
  sheets: 'Sheets',
  review: 'Review',
  strikeout: play.game.terms.reckoning,
  race: 'Race',
}))
const badges = computed(() => ({
  board: play.round?.timer.state === 'running' && play.timeLeft ? showClock(play.timeLeft) : undefined,
  sheets: play.pending.length,
  review: play.unsureCount,
  strikeout: undefined,
  race: undefined,
}))

useKeys((key) => {
  const tab = tabs.find((_, index) => key === `Mod+${index + 1}`)
  return tab && (() => play.go(tab))
})
</script>

<template>
  <nav aria-label="The round’s steps">
    <strong
      >Round {{ play.round?.number }}<span v-if="play.table?.closedAt" class="hint">, closed</span></strong
    >
    <RouterLink
      v-for="(tab, index) in tabs"
      :key="tab"
      :to="play.pathTo(tab)"
      :title="`${modLabel}${index + 1}`"
    >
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
