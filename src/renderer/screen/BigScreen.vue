<script setup lang="ts">
import { computed, onScopeDispose, ref, watch } from 'vue'
import { useRoute, useRouter } from 'vue-router'
import { roundName } from '../../shared/tournament/arrangement.ts'
import { api, ask, byId } from '../common/api.ts'
import { command } from '../common/command.ts'
import KeyButton from '../common/KeyButton.vue'
import { useLive } from '../common/live.ts'
import { dressPlayers } from '../common/players.ts'
import { stayAwake } from '../common/stay-awake.ts'
import { say, t } from '../common/words.ts'
import BoardScene from './BoardScene.vue'
import RaceScene from './RaceScene.vue'
import RevealScene from './RevealScene.vue'
import RoomScene from './RoomScene.vue'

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
const isFinalNext = computed(
  () => !isOver.value && view.value?.round.isFinal && view.value.round.closedAt === null,
)
/** Tables that share a board turn to it when play begins. */
const showsRoom = computed(() => {
  if (!view.value || isOver.value) return false
  const { tables, round, arrangement } = view.value
  return tables.length > 1 && round.closedAt === null && !(arrangement.sharedBoard && round.hasBegun)
})

const isReplaying = ref(false)
const reveal = computed(() => view.value?.reveal)
const isOwnReveal = computed(() => reveal.value?.round.id === view.value?.round.id)
const mayReplay = computed(
  () => Boolean(reveal.value?.beats.length) && (isOwnReveal.value || !isPlaying.value),
)
const isRevealing = computed(() => reveal.value && (!reveal.value.isOver || isReplaying.value))
const round = computed(() => (isRevealing.value ? reveal.value : view.value)?.round)
watch(mayReplay, () => (isReplaying.value = false))

function endReveal(tableId: number): void {
  if (isReplaying.value) isReplaying.value = false
  else void command(() => api.tables[':id'].reveal.$delete(byId(tableId)))
}

watch(view, (now, before) => {
  if (now && before && now.newestId > before.newestId) void router.replace(`/screen/${now.newestId}`)
})

stayAwake(() => true)

const title = document.title
document.title = t('screen.title', { title })
onScopeDispose(() => (document.title = title))
</script>

<template>
  <main class="big-screen">
    <p v-if="error" class="warning" role="alert">{{ say(error) }}</p>
    <template v-if="view && round">
      <header>
        <strong>{{ say(roundName(round)) }}</strong>
        <span class="grow">{{ view.name }}</span>
        <KeyButton
          v-if="reveal && mayReplay && !isRevealing"
          class="quiet small"
          press="r"
          @act="isReplaying = true"
        >
          {{
            reveal.round.isFinal
              ? t('screen.replayFinal')
              : t('screen.replayRound', { number: reveal.round.number })
          }}
        </KeyButton>
      </header>
      <RevealScene
        v-if="reveal && isRevealing"
        :key="reveal.tableId"
        :round="reveal.round"
        :beats="reveal.beats"
        :players
        @end="endReveal(reveal.tableId)"
      />
      <RoomScene v-else-if="showsRoom" :round :tables="view.tables" :entrants="view.players" :players />
      <BoardScene
        v-else-if="isPlaying || isFinalNext || !(view.hasResults || isOver)"
        :is-room="view.tables.length > 1"
        :round
        :players
        :scores="isOwnReveal ? reveal?.beats.at(-1)?.scores : undefined"
      />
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
