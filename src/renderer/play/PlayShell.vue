<script setup lang="ts">
import { onScopeDispose, watch } from 'vue'
import { useRoute } from 'vue-router'
import { onNotice } from '../common/live.ts'
import { useNotices } from '../common/notices.ts'
import { t } from '../common/words.ts'
import { mostExtraIn } from '../fair/more-time.ts'
import { useScreens } from '../games/registry.ts'
import { useDroppedFiles } from '../sheets/drop-files.ts'
import PhoneButton from '../sheets/PhoneButton.vue'
import PhoneRequests from '../sheets/PhoneRequests.vue'
import { ringBell } from './end-sound.ts'
import { useMovingOn } from './moving-on.ts'
import { usePlace } from './place.ts'
import { retrace } from './retrace.ts'
import { useRound } from './round.ts'
import { useTable } from './table.ts'
import { useTournament } from './tournament.ts'
import PlayMenu from './PlayMenu.vue'
import { resume } from './resume.ts'
import StepTabs from './StepTabs.vue'
import UndoButtons from './UndoButtons.vue'

const { tournament, tournamentError } = useTournament()
const { summary } = usePlace()
const { round, room, timeLeft, timedSeats } = useRound()
const { table, tableError } = useTable()
const route = useRoute()
const screens = useScreens()
const { isDragging } = useDroppedFiles()
useMovingOn()
// Fetched while the players write, so that nobody waits for them after the photo.
void Promise.allSettled([import('../review/ReviewScreen.vue'), import('../strikeout/StrikeoutScreen.vue')])

const notices = useNotices()
onNotice(({ tournamentId, message: news, reverse }) => {
  if (tournamentId !== tournament.value?.id) return
  notices.announce(
    news,
    reverse
      ? {
          label: t(reverse.direction === 'undo' ? 'play.undo' : 'play.redo'),
          act: () => retrace(tournamentId, reverse),
        }
      : undefined,
  )
})
onScopeDispose(notices.dropNews)

// Seating people again, or an undo, can take away the table or round that is on the screen.
watch([() => summary.value, () => route.path], ([now, path], [before, pathBefore]) => {
  if (before && !now && path === pathBefore && tournament.value) void resume(tournament.value)
})

// It rings for each player's end, so once more for those who have extra time.
watch(timeLeft, (left = Infinity, before = 0) => {
  const most = mostExtraIn(timedSeats.value)
  const ends = [most, ...timedSeats.value.map(({ extraSeconds = 0 }) => most - extraSeconds)]
  const isDue = ends.some((seconds) => left <= seconds * 1000 && before > seconds * 1000)
  if (isDue && round.value?.timer.state === 'running') ringBell()
})
</script>

<template>
  <header class="top-bar">
    <PlayMenu />
    <StepTabs v-if="tournament && round" />
    <span class="grow" />
    <template v-if="tournament">
      <UndoButtons :tournament-id="tournament.id" />
      <PhoneButton />
    </template>
  </header>
  <PhoneRequests class="strip" />
  <component :is="screens.OtherDice" v-if="screens.OtherDice && $route.params.tableId" class="strip" />
  <RouterView
    v-if="tournament && (table || (room && !route.params.tableId))"
    :key="String(route.params.tableId ?? summary?.id)"
  />
  <main v-else-if="tournamentError ?? tableError" class="screen">
    <p class="warning" role="alert">
      {{ tournamentError ?? tableError }} <RouterLink to="/">{{ t('play.seeTournaments') }}</RouterLink>
    </p>
  </main>
  <div v-if="isDragging" class="dropping" />
</template>

<style scoped>
.strip {
  margin: 0.6rem 1.25rem 0;
}

.dropping {
  position: fixed;
  inset: 0.4rem;
  border: 4px dashed var(--accent);
  border-radius: 14px;
  pointer-events: none;
}
</style>
