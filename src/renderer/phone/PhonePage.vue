<script setup lang="ts">
import { computed } from 'vue'
import { describeGoal } from '../../shared/tournament/goal.ts'
import PlayerChip from '../common/PlayerChip.vue'
import { dressPlayers } from '../common/players.ts'
import RaceLanes from '../race/RaceLanes.vue'
import { keepCurrent, outage, refusal, view } from './laptop.ts'
import { myName } from './my-name.ts'
import SheetSlot from './SheetSlot.vue'

const players = computed(() => dressPlayers(view.value?.players ?? []))
const me = computed(() => players.value.find(({ name }) => name === myName.value))
void keepCurrent()
</script>

<template>
  <header>
    <span class="brand">Strike<span class="struck">out</span></span>
    <span v-if="!refusal" class="hint">{{ view?.name }}</span>
  </header>
  <main class="stack">
    <section v-if="refusal" class="paper stack" role="alert">
      <h1>{{ refusal.title }}</h1>
      <p>{{ refusal.why }}</p>
      <p class="hint">To hand in a sheet, ask the game master to show the code, and scan it again.</p>
    </section>
    <template v-else>
      <p v-if="outage" class="warning" role="alert">{{ outage }}</p>
      <template v-if="view">
        <SheetSlot v-if="me" :key="me.id" :me :round="view.round" @leave="myName = ''" />
        <section v-else class="paper stack">
          <h1>Who are you?</h1>
          <div class="names">
            <button v-for="player in players" :key="player.id" @click="myName = player.name">
              <PlayerChip :player />
            </button>
          </div>
        </section>
        <section class="paper stack">
          <h2>{{ describeGoal(view.goal) }}</h2>
          <RaceLanes class="lanes" :standings="view.standings" :goal="view.goal" :players />
          <p v-if="view.isProvisional" class="hint">Provisional: some entries are still to be checked.</p>
        </section>
      </template>
      <p v-else-if="!outage" class="hint" role="status">Reaching the laptop…</p>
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

.names {
  display: grid;
  grid-template-columns: repeat(2, minmax(0, 1fr));
  gap: 0.5rem;
}

.names button {
  justify-content: start;
  min-height: 3.2rem;
  font-size: 1.15rem;
}

.lanes {
  grid-template-columns: auto fit-content(7em) minmax(0, 1fr) auto auto;
  font-size: 1.25rem;
}
</style>
