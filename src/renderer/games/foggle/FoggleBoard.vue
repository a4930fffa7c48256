<script setup lang="ts">
import { computed, useTemplateRef } from 'vue'
import { gridSize } from '../../../shared/games/foggle/dice/grid.ts'
import type { FoggleGame } from '../../../shared/games/names.ts'
import DiceEntry from '../../board/DiceEntry.vue'
import KeyButton from '../../common/KeyButton.vue'
import PopMenu from '../../common/PopMenu.vue'
import { t } from '../../common/words.ts'
import { useRound } from '../../play/round.ts'
import { useTable } from '../../play/table.ts'
import { markedDice } from './drawing.ts'
import FoggleFrame from './FoggleFrame.vue'
import { rollGrid, rollKeys, setGrid, useFoggleSetup } from './setup.ts'
import SnailSpiral from './SnailSpiral.vue'

const { round } = useRound()
const { seats } = useTable()
const setup = useFoggleSetup()
const entry = useTemplateRef('entry')
const saved = computed(() => (setup.value.grid.length > 0 ? setup.value.grid.map(String) : undefined))

/** The lengths of key that each game can roll. */
const keyDigits: Partial<Record<FoggleGame, number[]>> = {
  'key-number': [2, 3, 5],
  'own-key': [2, 3, 5],
  'longest-row': [2, 3],
}

const faceOf = (key: string): string | undefined => (/^\d$/.test(key) ? key : undefined)

defineExpose({ entry })
</script>

<template>
  <section v-if="round" class="stack" :aria-label="t('foggleScreens.setGrid')">
    <FoggleFrame :setup :rules="round.rules" :seats>
      <DiceEntry ref="entry" :size="gridSize" :saved :face-of :marked="markedDice(setup)" :save="setGrid">
        <template #over><SnailSpiral v-if="setup.game === 'snail'" /></template>
      </DiceEntry>
    </FoggleFrame>
    <div class="row">
      <p class="hint grow">{{ t('foggleScreens.typeDice') }}</p>
      <PopMenu :label="t('foggleScreens.roll')" opens="up">
        <KeyButton press="Mod+d" @act="rollGrid">{{ t('foggleScreens.rollDice') }}</KeyButton>
        <KeyButton
          v-for="count in keyDigits[setup.game]"
          :key="count"
          :press="count === 2 ? 'r' : undefined"
          @act="rollKeys(count)"
          >{{ t('foggleScreens.digits', { count }) }}</KeyButton
        >
      </PopMenu>
    </div>
  </section>
</template>
