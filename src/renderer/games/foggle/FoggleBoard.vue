<script setup lang="ts">
import { computed, useTemplateRef } from 'vue'
import { gridSize } from '../../../shared/games/foggle/dice/grid.ts'
import DiceEntry from '../../board/DiceEntry.vue'
import KeyButton from '../../common/KeyButton.vue'
import { t } from '../../common/words.ts'
import { useRound } from '../../play/round.ts'
import { useTable } from '../../play/table.ts'
import { markedDice } from './drawing.ts'
import FoggleFrame from './FoggleFrame.vue'
import { rollGrid, setGrid, useFoggleSetup } from './setup.ts'
import SnailSpiral from './SnailSpiral.vue'

const { round } = useRound()
const { seats } = useTable()
const setup = useFoggleSetup()
const entry = useTemplateRef('entry')
const saved = computed(() => (setup.value.grid.length > 0 ? setup.value.grid.map(String) : undefined))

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
      <KeyButton press="Mod+d" @act="rollGrid">{{ t('foggleScreens.roll') }}</KeyButton>
    </div>
  </section>
</template>
