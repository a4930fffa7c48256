<script setup lang="ts">
import { computed, ref, useTemplateRef } from 'vue'
import { message } from '../../shared/messages/message.ts'
import { commandsDone } from '../common/command.ts'

import NextBar from '../common/NextBar.vue'
import { say, t } from '../common/words.ts'
import { useScreens } from '../games/registry.ts'
import { useNextStep } from '../play/next-step.ts'
import NextButton from '../play/NextButton.vue'
import { usePlace } from '../play/place.ts'
import { useTable } from '../play/table.ts'
import type DiceEntry from './DiceEntry.vue'
import MasterLine from './MasterLine.vue'
import RoundRulesDialog from './RoundRulesDialog.vue'
import RoundTimer from './RoundTimer.vue'
import { runTimer } from './run-timer.ts'

const { goTo } = usePlace()
const { table } = useTable()
const screens = useScreens()
const { moveOn } = useNextStep()
const dice = useTemplateRef<{ entry: InstanceType<typeof DiceEntry> | null }>('dice')
const isEditingRules = ref(false)

const move = computed(() => moveOn('board'))
const isToStart = computed(() => move.value?.kind === 'start')
const leadsToSheets = computed(
  () => move.value?.kind === 'go' && move.value.step === 'sheets' && !move.value.tableId,
)

const finishDice = async (): Promise<boolean> => Boolean(await dice.value?.entry?.finish())

async function handIn(): Promise<void> {
  await commandsDone()
  if (await finishDice()) await goTo('sheets')
}
</script>

<template>
  <main class="screen" :class="{ framed: screens.framesDice }">
    <h1 class="unseen">{{ t('board.heading') }}</h1>
    <component :is="screens.Board" ref="dice" />
    <div class="stack">
      <MasterLine />
      <component :is="screens.BoardPanel" />
      <RoundTimer :is-to-start />
    </div>
  </main>
  <NextBar>
    <button class="quiet" @click="isEditingRules = true">{{ t('board.roundRules') }}</button>
    <template #next>
      <span v-if="isToStart" class="hint">{{ t('board.hourglass') }}</span>
      <span v-else-if="move?.kind === 'wait'" class="hint">{{
        say(table?.problem ?? message('board.checkDiceFirst'))
      }}</span>
      <button v-if="!leadsToSheets" @click="handIn">{{ t('play.handInSheets') }}</button>
      <NextButton step="board" :is-ready="finishDice" @start="runTimer('start')" />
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
