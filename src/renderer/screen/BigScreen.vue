<script setup lang="ts">
import { computed, onScopeDispose, ref, watch } from 'vue'
import { useRoute, useRouter } from 'vue-router'
import { api, ask, byId } from '../common/api.ts'
import KeyButton from '../common/KeyButton.vue'
import { useLive } from '../common/live.ts'
import { dressPlayers } from '../common/players.ts'
import { stayAwake } from '../common/stay-awake.ts'
import BoardScene from './BoardScene.vue'
import RaceScene from './RaceScene.vue'
import RevealScene from './RevealScene.vue'

const route = useRoute()
const router = useRouter()
const { data: view, error } = useLive(
  () => Number(route.params.shownId) || undefined,
  (id) => ask(api.screen[':id'].$get(byId(id))),
)
const players = computed(() => dressPlayers(view.value?.players ?? []))
const isOver = computed(() => Boolean(view.value?.standings.winners.length))
const isPlaying = computed(
  () => !isOver.value && view.value?.round.hasBegun && view.value.round.closedAt === null,
)

/** The closing whose strike-out has been shown. One that is undone and made again is shown again. */
const shown = ref<number | null>()
const reveal = computed(() => {
  const reveal = view.value?.reveal
  return reveal?.beats.length && !isPlaying.value ? reveal : undefined
})
const isRevealing = computed(() => reveal.value && reveal.value.round.closedAt !== shown.value)
const round = computed(() => (isRevealing.value ? reveal.value : view.value)?.round)

watch(view, (now, before) => {
  // The table has moved on, before this window opened or since.
  const hasMovedOn = isPlaying.value || (!before && now?.round.closedAt === null)
  if (hasMovedOn) shown.value = now?.reveal?.round.closedAt
  if (now && before && now.newestId > before.newestId) void router.replace(`/screen/${now.newestId}`)
})

stayAwake(() => true)

const title = document.title
document.title = `Big screen · ${title}`
onScopeDispose(() => (document.title = title))
</script>

<template>
  <main class="big-screen">
    <p v-if="error" class="warning" role="alert">{{ error }}</p>
    <template v-if="view && round">
      <header>
        <strong>Round {{ round.number }}</strong>
        <span class="grow">{{ view.name }}</span>
        <KeyButton v-if="reveal && !isRevealing" class="quiet small" press="r" @act="shown = undefined">
          Replay round {{ reveal.round.number }}
        </KeyButton>
      </header>
      <RevealScene
        v-if="reveal && isRevealing"
        :key="reveal.round.id"
        v-bind="reveal"
        :players
        @end="shown = reveal.round.closedAt"
      />
      <BoardScene v-else-if="isPlaying || !(view.reveal || isOver)" :round :players />
      <RaceScene v-else :view :players />
    </template>
  </main>
</template>

<style scoped>
/* Everything is sized in rem, so the picture is the same on any TV. */
:global(:root:has(.big-screen)) {
  font-size: min(100vw / 64, 100vh / 36);
}

.big-screen {
  display: flex;
  flex-direction: column;
  gap: 0.6rem;
  height: 100vh;
  padding: 0.6rem 1.5rem 1.2rem;
  overflow: hidden;
  font-size: 1rem;
}

header {
  display: flex;
  align-items: baseline;
  gap: 1rem;
  color: var(--pencil);
  white-space: nowrap;
}

header strong {
  color: var(--ink);
  font: 1.7rem/1.1 var(--hand);
}

header span {
  overflow: hidden;
  text-overflow: ellipsis;
}
</style>
