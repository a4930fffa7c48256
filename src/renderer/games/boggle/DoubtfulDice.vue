<script setup lang="ts">
import { computed } from 'vue'
import { blockedFace, showFace, sizeOf } from '../../../shared/games/boggle/dice.ts'
import { trayMargin } from '../../../shared/games/boggle/photographed.ts'
import type { Box } from '../../../shared/reading.ts'
import { api } from '../../common/api.ts'
import { command } from '../../common/command.ts'
import InkCrop from '../../common/InkCrop.vue'
import KeyButton from '../../common/KeyButton.vue'
import { t } from '../../common/words.ts'
import { diceInDoubt } from '../../play/next-move.ts'
import { usePlace } from '../../play/place.ts'
import { useTable } from '../../play/table.ts'
import { placeOf } from './place.ts'

/** The first few dice in doubt, each cut from the photo, with the faces that it may show. */
const { atTable } = usePlace()
const { table } = useTable()
const mostShown = 2
const keys = ['Mod+g', 'Mod+j']

const tray = computed(() => table.value?.tray)
const board = computed(() => (table.value?.setup?.game === 'boggle' ? table.value.setup.board : []))

function boxOf(die: number): Box {
  const size = sizeOf(board.value)
  const pitch = (tray.value?.photo.width ?? 0) / (size + 2 * trayMargin)
  const start = (place: number): number => (trayMargin + place + 0.1) * pitch
  return [start(die % size), start(Math.floor(die / size)), 0.8 * pitch, 0.8 * pitch]
}

const settle = (die: number, face: string): unknown =>
  command(() =>
    api.tables[':id'].board.$put({
      ...atTable.value,
      json: { text: board.value.with(die, face).join(' '), checked: [die] },
    }),
  )
</script>

<template>
  <section
    v-if="table && tray && diceInDoubt(table) > 0"
    class="warning doubts"
    :aria-label="t('boggleScreens.diceToCheck')"
  >
    <p role="status">
      <strong>{{ t('boggleScreens.whatIsOnDice', { count: tray.doubts.length }) }}</strong>
      <br />
      <span class="hint"><slot /></span>
    </p>
    <div
      v-for="({ die, faces }, index) in tray.doubts.slice(0, mostShown)"
      :key="die"
      class="row"
      role="group"
      :aria-label="t('boggleScreens.dieAt', placeOf(board, die))"
    >
      <InkCrop :photo="tray.photo" :box="boxOf(die)" :aria-label="t('boggleScreens.dieInPhoto')" />
      <KeyButton
        v-for="(face, rank) in faces"
        :key="face"
        :press="index === 0 ? keys[rank] : undefined"
        @act="settle(die, face)"
        >{{ face === blockedFace ? t('boggleScreens.block') : showFace(face) }}</KeyButton
      >
    </div>
  </section>
</template>

<style scoped>
.doubts {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 0.5rem 1.5rem;
}

.row {
  flex-wrap: nowrap;
  gap: 0.35rem;
}

svg {
  flex: none;
  width: 4.2rem;
  height: 3.8rem;
}

button {
  min-width: 2.4rem;
  padding-inline: 0.5rem;
  font-weight: 800;
}
</style>
