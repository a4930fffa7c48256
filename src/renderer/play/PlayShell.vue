<script setup lang="ts">
import { onScopeDispose, ref, watch } from 'vue'
import { useRoute } from 'vue-router'
import { onNotice } from '../common/live.ts'
import { useNotices } from '../common/notices.ts'
import TopBar from '../common/TopBar.vue'
import { t } from '../common/words.ts'
import { useScreens } from '../games/registry.ts'
import { useDroppedFiles } from '../sheets/drop-files.ts'
import PhoneRequests from '../sheets/PhoneRequests.vue'
import { ringBell } from './end-sound.ts'
import { usePlace } from './place.ts'
import { retrace } from './retrace.ts'
import { useRound } from './round.ts'
import { useTable } from './table.ts'
import { useTournament } from './tournament.ts'
import PlayersDialog from './PlayersDialog.vue'
import { resume } from './resume.ts'
import RulingsDialog from './RulingsDialog.vue'
import SettingsDialog from './SettingsDialog.vue'
import StepTabs from './StepTabs.vue'
import UndoButtons from './UndoButtons.vue'

const { tournament, tournamentError } = useTournament()
const { summary, hasTables, pathTo, goTo } = usePlace()
const { round, room, timeLeft } = useRound()
const { table, tableError } = useTable()
const route = useRoute()
const screens = useScreens()
const dialog = ref<'players' | 'rulings' | 'settings'>()
const { isDragging } = useDroppedFiles(() =>
  goTo(hasTables.value && !route.params.tableId ? 'room' : 'sheets'),
)

// By name, so that a second press reuses the window.
const openBigScreen = (): void =>
  window.open(`#/screen/${tournament.value?.id}`, 'screen', 'popup,width=1280,height=720')?.focus()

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

watch(
  () => timeLeft.value,
  (left, before) => {
    if (left === 0 && before && round.value?.timer.state === 'running') ringBell()
  },
)
</script>

<template>
  <TopBar>
    <StepTabs v-if="tournament && round" />
    <span class="grow" />
    <UndoButtons v-if="tournament" :tournament-id="tournament.id" />
    <template v-if="tournament">
      <button class="quiet small" @click="dialog = 'players'">{{ t('play.players') }}</button>
      <button class="quiet small" @click="dialog = 'rulings'">{{ t('play.rulings') }}</button>
      <button class="quiet small" @click="dialog = 'settings'">{{ t('play.settings') }}</button>
      <button class="quiet small" :title="t('play.bigScreenHint')" @click="openBigScreen">
        {{ t('play.bigScreen') }}
      </button>
    </template>
  </TopBar>
  <PhoneRequests class="strip" />
  <component
    :is="screens.DiceDoubts"
    v-if="screens.DiceDoubts && $route.params.tableId && !$route.path.endsWith('/board')"
    class="strip"
    ><RouterLink :to="pathTo('board')">{{ t('play.wholePhoto') }}</RouterLink></component
  >
  <RouterView
    v-if="tournament && (table || (room && !route.params.tableId))"
    :key="String(route.params.tableId ?? summary?.id)"
  />
  <main v-else-if="tournamentError ?? tableError" class="screen">
    <p class="warning" role="alert">
      {{ tournamentError ?? tableError }} <RouterLink to="/">{{ t('play.seeTournaments') }}</RouterLink>
    </p>
  </main>
  <PlayersDialog v-if="dialog === 'players'" @close="dialog = undefined" />
  <RulingsDialog v-if="dialog === 'rulings'" @close="dialog = undefined" />
  <SettingsDialog v-if="dialog === 'settings' && tournament" :tournament @close="dialog = undefined" />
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
