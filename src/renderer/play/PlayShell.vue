<script setup lang="ts">
import { ref, watch } from 'vue'
import { useRoute } from 'vue-router'
import TopBar from '../common/TopBar.vue'
import { useScreens } from '../games/registry.ts'
import { useDroppedFiles } from '../sheets/drop-files.ts'
import { ringBell } from './end-sound.ts'
import { usePlay } from './play.ts'
import PlayersDialog from './PlayersDialog.vue'
import { resume } from './resume.ts'
import RulingsDialog from './RulingsDialog.vue'
import SettingsDialog from './SettingsDialog.vue'
import StepTabs from './StepTabs.vue'
import UndoButtons from './UndoButtons.vue'

const play = usePlay()
const route = useRoute()
const screens = useScreens()
const dialog = ref<'players' | 'rulings' | 'settings'>()
const { isDragging } = useDroppedFiles(
  () => void play.go(play.hasTables && !route.params.tableId ? 'room' : 'sheets'),
)

// By name, so that a second press reuses the window.
const openBigScreen = (): void =>
  window.open(`#/screen/${play.tournament?.id}`, 'screen', 'popup,width=1280,height=720')?.focus()

// Seating people again can clear away the table that is on the screen.
watch([() => play.summary, () => route.path], ([now, path], [before, pathBefore]) => {
  if (before && !now && path === pathBefore && play.tournament) void resume(play.tournament)
})

watch(
  () => play.timeLeft,
  (left, before) => {
    if (left === 0 && before && play.round?.timer.state === 'running') ringBell()
  },
)
</script>

<template>
  <TopBar>
    <StepTabs v-if="play.tournament && play.round" />
    <span class="grow" />
    <UndoButtons v-if="play.round" :place="play.place" />
    <template v-if="play.tournament">
      <button class="quiet small" @click="dialog = 'players'">Players</button>
      <button class="quiet small" @click="dialog = 'rulings'">Rulings</button>
      <button class="quiet small" @click="dialog = 'settings'">Settings</button>
      <button class="quiet small" title="A second window, for a TV" @click="openBigScreen">Big screen</button>
    </template>
  </TopBar>
  <component
    :is="screens.DiceDoubts"
    v-if="screens.DiceDoubts && $route.params.tableId && !$route.path.endsWith('/board')"
    class="strip"
    ><RouterLink :to="play.pathTo('board')">See the whole photo</RouterLink></component
  >
  <RouterView
    v-if="play.tournament && (play.table || (play.room && !route.params.tableId))"
    :key="String(route.params.tableId ?? play.summary?.id)"
  />
  <main v-else-if="play.error" class="screen">
    <p class="warning" role="alert">{{ play.error }} <RouterLink to="/">See all tournaments</RouterLink></p>
  </main>
  <PlayersDialog v-if="dialog === 'players'" @close="dialog = undefined" />
  <RulingsDialog v-if="dialog === 'rulings'" @close="dialog = undefined" />
  <SettingsDialog
    v-if="dialog === 'settings' && play.tournament"
    :tournament="play.tournament"
    @close="dialog = undefined"
  />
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
