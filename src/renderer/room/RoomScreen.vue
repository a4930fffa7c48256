<script setup lang="ts">
import { computed, ref } from 'vue'
import { useRouter } from 'vue-router'
import { someOf } from '../../shared/messages/message.ts'
import { runTimer } from '../board/run-timer.ts'
import { api } from '../common/api.ts'
import { command } from '../common/command.ts'
import { useJustShown } from '../common/glance.ts'
import KeyButton from '../common/KeyButton.vue'
import NextBar from '../common/NextBar.vue'
import { say, t } from '../common/words.ts'
import { usePlace } from '../play/place.ts'
import { useRound } from '../play/round.ts'
import { useTournament } from '../play/tournament.ts'
import { pickPhotos, sending } from '../sheets/hand-in.ts'
import WebcamDialog from '../webcam/WebcamDialog.vue'
import { firstHoldUp } from './room-step.ts'
import RoomTimer from './RoomTimer.vue'
import TableCard from './TableCard.vue'

/** With more, the cards leave out the names, so that the whole room is in view. */
const mostWithNames = 15

const { playerOf } = useTournament()
const { inRound, pathTo, goTo } = usePlace()
const { room, sharesBoard } = useRound()
const router = useRouter()
const isFilming = ref(false)

const tables = computed(() => room.value?.tables ?? [])
const at = (stage: string) => tables.value.filter((table) => table.stage === stage)
const open = computed(() => tables.value.filter(({ stage }) => stage !== 'closed'))
const missing = computed(() => open.value.flatMap(({ missingIds }) => missingIds).map(playerOf))
const playerCount = computed(() => tables.value.flatMap(({ playerIds }) => playerIds).length)
const unread = computed(() => tables.value.reduce((sum, table) => sum + table.unread, sending.value))
const isToStart = computed(() => tables.value.every(({ hasBegun }) => !hasBegun))
const closeLabel = computed(() =>
  at('closing').length === open.value.length
    ? t('room.closeRound')
    : t('room.closeReady', { count: at('closing').length }),
)

const awaited = computed(() => {
  if (unread.value > 0) return t('room.readingSheets', { count: unread.value })
  const names = missing.value.map(({ name }) => name)
  return names.length > 0 && names.length < playerCount.value
    ? t('room.stillToCome', { names: someOf(names) })
    : ''
})

const start = (): unknown => runTimer('start')

async function closeReady(): Promise<void> {
  const isClosed = await command(() => api.rounds[':id']['close-ready'].$post(inRound.value))
  if (isClosed && open.value.length === 0) await goTo('race')
}

const next = computed((): { label: string; act?: () => unknown } => {
  const holdUp = firstHoldUp(tables.value, sharesBoard.value)
  // Tables with their own dice shake them as the timer starts, and they are entered during play.
  if (isToStart.value && room.value?.round.rules.timed && !(holdUp && sharesBoard.value))
    return { label: t('room.start'), act: start }
  if (holdUp) return { label: say(holdUp.label), act: () => router.push(pathTo(holdUp.step, holdUp.tableId)) }
  if (open.value.length === 0) return { label: t('room.seeRace'), act: () => goTo('race') }
  if (unread.value > 0) return { label: t('room.reading') }
  if (missing.value.length > 0) return { label: t('room.handInPhotos'), act: () => pickPhotos() }
  return { label: closeLabel.value, act: closeReady }
})
// The step changes by itself as sheets come in, and an Enter meant for one must not close the round.
const isJustShown = useJustShown(() => next.value.label)
</script>

<template>
  <main v-if="room" class="screen stack">
    <h1 class="unseen">{{ t('room.title') }}</h1>
    <div v-if="open.length > 0" class="top">
      <RoomTimer :is-to-start="next.act === start" />
      <section class="drop row" :aria-label="t('room.waysToHandIn')">
        <p class="grow">
          <strong>{{ t('room.dropPhotos') }}</strong><br />
          <span class="hint">{{ t('room.eachFindsTable') }}</span>
        </p>
        <KeyButton press="w" @act="isFilming = true">{{ t('room.webcam') }}</KeyButton>
        <KeyButton press="p" @act="pickPhotos()">{{ t('room.pickPhotos') }}</KeyButton>
      </section>
    </div>
    <ul
      class="tables"
      :class="{ few: tables.length <= 8, brief: tables.length > mostWithNames }"
      :aria-label="t('room.tables')"
    >
      <li v-for="table in tables" :key="table.id">
        <TableCard :table :is-brief="tables.length > mostWithNames" />
      </li>
    </ul>
  </main>
  <NextBar v-if="room">
    <KeyButton v-if="isToStart" press="s" @act="goTo('seating')">{{ t('room.changeSeating') }}</KeyButton>
    <span v-if="!isToStart && open.length > 0" class="hint grow count" role="status">
      <strong>{{ t('room.handedIn', { count: playerCount - missing.length, players: playerCount }) }}</strong>
      {{ awaited }}
    </span>
    <template #next>
      <KeyButton v-if="at('closing').length > 0 && next.act !== closeReady" press="x" @act="closeReady">{{
        closeLabel
      }}</KeyButton>
      <KeyButton
        class="primary"
        press="Enter"
        :disabled="!next.act || (isJustShown && next.act === closeReady)"
        @act="next.act?.()"
        >{{ next.label }}</KeyButton
      >
    </template>
  </NextBar>
  <WebcamDialog v-if="isFilming" @close="isFilming = false" />
</template>

<style scoped>
.top {
  display: flex;
  gap: 0.7rem;
}

.drop {
  flex: 1;
  padding: 0.5rem 1rem;
  border: 2px dashed var(--edge);
  border-radius: var(--radius);
}

.drop > button {
  padding-inline: 0.5rem;
  font-size: 0.9rem;
}

.drop p {
  min-width: fit-content;
}

.tables {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(14rem, 1fr));
  gap: 0.7rem;
}

.few {
  grid-template-columns: repeat(auto-fill, minmax(17rem, 1fr));
  font-size: 1.15rem;
}

.brief {
  grid-template-columns: repeat(auto-fill, minmax(8rem, 1fr));
  gap: 0.45rem;
}

.count {
  overflow: hidden;
  text-overflow: ellipsis;
  white-space: nowrap;
}
</style>
