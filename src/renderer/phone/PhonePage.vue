<script setup lang="ts">
import { computed } from 'vue'
import { say, t } from '../common/words.ts'
import { describeWin } from '../race/race.ts'
import WinnerBanner from '../race/WinnerBanner.vue'
import { wasPhotoLost } from './camera-trip.ts'
import { keepCurrent, outage, playersWith, refusal, view } from './laptop.ts'
import MasterPage from './master/MasterPage.vue'
import PlayerPage from './PlayerPage.vue'

/** The last lists and the winner stay on the page after the link has ended. */
const winners = computed(() => playersWith(view.value?.standings.winners ?? []))
void keepCurrent()
</script>

<template>
  <header>
    <span class="brand" translate="no">Strike<span class="struck">out</span></span>
    <span v-if="!refusal" class="hint">{{ view?.name }}</span>
  </header>
  <main class="stack">
    <WinnerBanner v-if="view && winners.length > 0" :winners :is-provisional="view.isProvisional">{{
      say(describeWin(view))
    }}</WinnerBanner>
    <section v-if="refusal && winners.length === 0" class="paper stack" role="alert">
      <h1>{{ t(refusal.title) }}</h1>
      <p>{{ say(refusal.why) }}</p>
      <p class="hint">{{ t('phone.joinAgain') }}</p>
    </section>
    <template v-else>
      <p v-if="outage && winners.length === 0" class="warning" role="alert">{{ say(outage) }}</p>
      <p v-if="wasPhotoLost" class="warning" role="alert">{{ t('phone.lostBehindCamera') }}</p>
      <MasterPage v-if="view?.isCamera" :key="view.roundId" :view />
      <PlayerPage v-else-if="view" :view />
      <p v-else-if="!outage" class="hint" role="status">{{ t('phone.reaching') }}</p>
    </template>
  </main>
</template>

<style scoped>
header {
  display: flex;
  align-items: baseline;
  justify-content: space-between;
  gap: 1rem;
  padding: 0.5rem 1rem;
  border-bottom: 1px solid var(--edge);
  background: var(--paper);
}

header .hint {
  overflow: hidden;
  text-overflow: ellipsis;
  white-space: nowrap;
}

.brand {
  font: 1.7rem var(--hand);
}

.brand .struck {
  color: inherit;
}

main {
  width: min(100%, 32rem);
  margin-inline: auto;
  padding: 0.8rem;
}

main :deep(:where(button, select, input[type='search'])) {
  min-height: 2.75rem;
  white-space: normal;
  /* Quick taps on the keys must not zoom the page. */
  touch-action: manipulation;
}

main :deep(button.large) {
  min-height: 4rem;
  font-size: 1.2rem;
}

/* A page that is zoomed to 200% has no width to spare. */
@media (max-width: 18rem) {
  main,
  main :deep(.paper) {
    padding-inline: 0.3rem;
  }
}

main .banner {
  gap: 0.8rem;
  font-size: 0.7rem;
}

main .banner :deep(p) {
  font-size: 0.95rem;
}
</style>
