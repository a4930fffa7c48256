<script setup lang="ts">
import { computed, ref, useTemplateRef } from 'vue'
import { commandsDone } from '../common/command.ts'
import KeyButton from '../common/KeyButton.vue'
import NextBar from '../common/NextBar.vue'
import { useScreens } from '../games/registry.ts'
import { useNextStep } from '../play/next-step.ts'
import { usePlay } from '../play/play.ts'
import type DiceEntry from './DiceEntry.vue'
import MasterLine from './MasterLine.vue'
import RoundRulesDialog from './RoundRulesDialog.vue'
import RoundTimer from './RoundTimer.vue'
import { runTimer } from './run-timer.ts'

const play = usePlay()
const screens = useScreens()
const nextStep = useNextStep()
const dice = useTemplateRef<{ entry: InstanceType<typeof DiceEntry> | null }>('dice')
const isEditingRules = ref(false)

const isToStart = computed(
  () =>
    !play.hasTables &&
    play.round?.timer.state === 'ready' &&
    play.table?.reveal === 'waiting' &&
    !play.sheets.some(({ status }) => status === 'read'),
)

async function afterDice(step: () => unknown): Promise<void> {
  await commandsDone()
  if (await dice.value?.entry?.finish()) step()
}
const start = (): unknown => afterDice(() => runTimer('start'))
const handIn = (): unknown => afterDice(() => play.go('sheets'))
</script>

<template>
  <main class="screen" :class="{ framed: screens.framesDice }">
    <h1 class="unseen">The board</h1>
    <component :is="screens.Board" ref="dice" />
    <div class="stack">
      <MasterLine />
      <component :is="screens.BoardPanel" />
      <RoundTimer :is-to-start />
    </div>
  </main>
  <NextBar>
    <button class="quiet" @click="isEditingRules = true">This round’s rules</button>
    <template #next>
      <template v-if="isToStart">
        <span class="hint">Played with an hourglass?</span>
        <button @click="handIn">Hand in sheets</button>
        <KeyButton class="primary" press="Enter" @act="start">Start</KeyButton>
      </template>
      <template v-else-if="nextStep.onward">
        <button @click="handIn">Hand in sheets</button>
        <KeyButton class="primary" press="Enter" @act="afterDice(nextStep.goOnward)">{{
          nextStep.onward.label
        }}</KeyButton>
      </template>
      <KeyButton v-else class="primary" press="Enter" @act="handIn">Hand in sheets</KeyButton>
    </template>
  </NextBar>
  <RoundRulesDialog v-if="isEditingRules" @close="isEditingRules = false" />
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

.framed {
  grid-template-columns: min(38vw, 100vh - 16.5rem) minmax(0, 1fr);
}
</style>
