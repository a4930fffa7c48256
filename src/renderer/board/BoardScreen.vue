<script setup lang="ts">
import { computed, useTemplateRef } from 'vue'
import { commandsDone } from '../common/command.ts'
import NextBar from '../common/NextBar.vue'
import { say, t } from '../common/words.ts'
import { useScreens } from '../games/registry.ts'
import { useNextStep } from '../play/next-step.ts'
import NextButton from '../play/NextButton.vue'
import { usePlace } from '../play/place.ts'
import { useTable } from '../play/table.ts'
import { useTournament } from '../play/tournament.ts'
import { sending } from '../sheets/hand-in.ts'
import type DiceEntry from './DiceEntry.vue'
import MasterLine from './MasterLine.vue'
import RoundTimer from './RoundTimer.vue'
import { runTimer } from './run-timer.ts'

const { hasTables, goTo } = usePlace()
const { game } = useTournament()
const { table, seated } = useTable()
const screens = useScreens()
const { missing, moveOn } = useNextStep()
const dice = useTemplateRef<{ entry: InstanceType<typeof DiceEntry> | null }>('dice')

const move = computed(() => moveOn('board'))
const isToStart = computed(() => move.value?.kind === 'start')
const isReading = computed(
  () => sending.value > 0 || table.value?.uploads.some(({ status }) => status === 'waiting'),
)

/** An empty tray that the photo will fill leaves the room to the timer. */
const awaitsPhoto = computed(() => game.value.readsDice && !table.value?.setup && !hasTables.value)

const finishDice = async (): Promise<boolean> => Boolean(await dice.value?.entry?.finish())

async function handIn(): Promise<void> {
  await commandsDone()
  if (await finishDice()) await goTo('sheets')
}
</script>

<template>
  <main class="screen" :class="{ framed: screens.framesDice, waiting: awaitsPhoto }">
    <h1 class="unseen">{{ t('board.heading') }}</h1>
    <component :is="screens.Board" ref="dice" />
    <div class="stack">
      <MasterLine />
      <component :is="screens.BoardPanel" />
      <RoundTimer :is-to-start />
    </div>
  </main>
  <NextBar>
    <span v-if="isReading" role="status">{{ t('board.readingPhoto') }}</span>
    <span v-else-if="missing.length < seated.length" class="hint">{{
      t('sheets.handedIn', { done: seated.length - missing.length, all: seated.length })
    }}</span>
    <template #next>
      <span v-if="isToStart" class="hint">{{ t('board.hourglass') }}</span>
      <span v-else-if="move?.kind === 'wait' && table?.problem" class="hint">{{ say(table.problem) }}</span>
      <button v-if="isToStart || hasTables" @click="handIn">{{ t('play.takePhoto') }}</button>
      <NextButton step="board" :is-ready="finishDice" @start="runTimer('start')" />
    </template>
  </NextBar>
</template>

<style scoped>
main > * {
  min-width: 0;
}

main {
  display: grid;
  grid-template-columns: min(44vw, 100vh - 13.2rem) minmax(0, 1fr);
  gap: 2rem;
  padding-inline: 2rem;
}

.waiting {
  grid-template-columns: 22vw minmax(0, 1fr);
}

.waiting > section {
  align-self: center;
}

.framed {
  grid-template-columns: min(38vw, 100vh - 16.5rem) minmax(0, 1fr);
}
</style>
