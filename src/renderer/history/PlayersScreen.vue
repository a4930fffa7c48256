<script setup lang="ts">
import { computed, nextTick, ref, useTemplateRef, watch } from 'vue'
import { useRoute, useRouter } from 'vue-router'
import { api, ask, byId } from '../common/api.ts'
import { useKeys } from '../common/keys.ts'
import { always, useLive } from '../common/live.ts'
import TopBar from '../common/TopBar.vue'
import PlayerHistory from './PlayerHistory.vue'

const route = useRoute()
const router = useRouter()
const list = useTemplateRef('list')
const search = ref('')

const { data: everyone, error } = useLive(always, () => ask(api.history.$get()))
const fold = (text: string): string => text.normalize('NFD').replace(/\p{M}/gu, '').trim().toLowerCase()
const players = computed(
  () => everyone.value?.filter(({ name }) => fold(name).includes(fold(search.value))) ?? [],
)
const place = computed(() =>
  Math.max(
    0,
    players.value.findIndex(({ id }) => String(id) === route.params.playerId),
  ),
)
const { data: history, error: historyError } = useLive(
  () => players.value[place.value]?.id,
  (id) => ask(api.history[':id'].$get(byId(id))),
)

function move(step: number): void {
  const player = players.value[place.value + step]
  if (player) void router.replace(`/players/${player.id}`)
}

useKeys((key) => ({ ArrowDown: () => move(1), ArrowUp: () => move(-1) })[key])
watch(place, async () => {
  await nextTick()
  list.value?.querySelector('.chosen')?.scrollIntoView({ block: 'nearest' })
})
</script>

<template>
  <TopBar />
  <main class="screen">
    <p v-if="error ?? historyError" class="warning" role="alert">{{ error ?? historyError }}</p>
    <div v-if="everyone?.length === 0" class="page">
      <h1>Players</h1>
      <p class="paper">
        Each player’s wins, best words and points appear here once they have played a round.
        <RouterLink to="/new">Start a tournament</RouterLink>
      </p>
    </div>
    <div v-else-if="everyone" class="split">
      <nav class="paper stack" aria-label="Players">
        <h1>Players</h1>
        <input
          v-model="search"
          type="search"
          aria-label="Find a player"
          placeholder="Find a name"
          @keydown.down.prevent="move(1)"
          @keydown.up.prevent="move(-1)"
        />
        <ul ref="list">
          <li v-for="({ id, name, wins, tournaments }, index) in players" :key="id">
            <RouterLink
              :to="`/players/${id}`"
              replace
              :class="{ chosen: index === place }"
              :aria-current="index === place"
            >
              <strong :title="name">{{ name }}</strong>
              <span class="hint">won {{ wins }} of {{ tournaments }}</span>
            </RouterLink>
          </li>
        </ul>
        <p v-if="players.length === 0" class="hint">No player has that name.</p>
        <p v-else-if="players.length > 1" class="hint"><kbd>↑</kbd> <kbd>↓</kbd> choose a player</p>
      </nav>
      <PlayerHistory v-if="history" :key="history.id" :history />
    </div>
  </main>
</template>

<style scoped>
.split {
  display: grid;
  grid-template-columns: 19rem minmax(0, 1fr);
  align-items: start;
  gap: 1rem;
  max-width: 84rem;
  margin-inline: auto;
}

nav {
  position: sticky;
  top: 0;
  max-height: calc(100vh - 5.2rem);
}

ul {
  margin-inline: -0.5rem;
  overflow-y: auto;
}

li a {
  display: flex;
  align-items: baseline;
  justify-content: space-between;
  gap: 0.5rem;
  padding: 0.35rem 0.5rem;
  border-radius: 6px;
  outline-offset: -3px;
  color: inherit;
  text-decoration: none;
  white-space: nowrap;
}

li a:hover {
  background: var(--paper-shade);
}

li a.chosen {
  background: var(--marker);
}

strong {
  overflow: hidden;
  text-overflow: ellipsis;
}
</style>
