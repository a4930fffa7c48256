<script setup lang="ts">
import type { SheetView } from '../../main/referee/table/table-view.ts'
import { t } from '../common/words.ts'
import { useTable } from '../play/table.ts'
import { useTournament } from '../play/tournament.ts'
import { assignSheet, removeSheet } from './sheet-commands.ts'
import SheetWriting from './SheetWriting.vue'

/** Sheets beside the players that the referee takes them for, so that one yes answers for all. */
defineProps<{ sheets: SheetView[] }>()
const { players, playerOf } = useTournament()
const { seated } = useTable()

const grounds = {
  name: 'sheets.byName',
  page: 'sheets.byPage',
  elimination: 'sheets.byElimination',
  hand: 'sheets.byHand',
  place: 'sheets.byPlace',
} as const

function choose(sheetId: number, { target }: Event): unknown {
  const playerId = Number((target as HTMLSelectElement).value)
  return playerId ? assignSheet(sheetId, playerId) : removeSheet(sheetId)
}
</script>

<template>
  <section class="stack" :aria-label="t('sheets.ownerless')">
    <h1>{{ t('sheets.areTheseTheirs', { count: sheets.length }) }}</h1>
    <ul>
      <template v-for="sheet in sheets" :key="sheet.id">
        <li v-if="sheet.proposal" class="paper stack" :style="playerOf(sheet.proposal.playerId).colour">
          <select
            :value="sheet.proposal.playerId"
            :aria-label="t('sheets.ownerOf', { sheet: sheet.label })"
            @change="choose(sheet.id, $event)"
          >
            <option v-for="{ id, name } in new Set([...seated, ...players])" :key="id" :value="id">
              {{ name }}
            </option>
            <option value="0">{{ t('sheets.nobodysRemove') }}</option>
          </select>
          <SheetWriting class="writing" :sheet />
          <p class="hint">{{ t(grounds[sheet.proposal.by]) }}</p>
        </li>
      </template>
    </ul>
  </section>
</template>

<style scoped>
ul {
  display: grid;
  grid-auto-columns: minmax(0, 22rem);
  grid-auto-flow: column;
  gap: 0.9rem;
}

li {
  padding: 0.8rem;
  border-top: 5px solid var(--player);
}

select {
  font: 1.6rem var(--hand);
}

li .writing {
  height: calc(100vh - 23rem);
}
</style>
