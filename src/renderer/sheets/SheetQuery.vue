<script setup lang="ts">
import { computed } from 'vue'
import type { SheetQuery } from '../../main/ledger/rows.ts'
import type { SheetView } from '../../main/referee/table/table-view.ts'
import { api } from '../common/api.ts'
import { command } from '../common/command.ts'
import KeyButton from '../common/KeyButton.vue'
import { say } from '../common/words.ts'
import { usePlay } from '../play/play.ts'
import PlayerElsewhere from './PlayerElsewhere.vue'
import { assignSheet, keepSheet, removeSheet } from './sheet-commands.ts'
import SheetWriting from './SheetWriting.vue'

/** A doubt about a whole sheet, which would count it twice or for the wrong player. */
const props = defineProps<{ sheet: SheetView; query: SheetQuery }>()
const play = usePlay()

const whose = (playerId: number | null): string =>
  playerId === null ? 'Nobody’s yet' : `${play.player(playerId).name}’s`
const shown = computed(() => (props.sheet.twin ? [props.sheet.twin, props.sheet] : [props.sheet]))
const betterTable = computed(() => {
  const { query } = props
  const tables = play.tournament?.rounds.find(({ id }) => id === play.round?.id)?.tables
  return query.kind === 'table' ? tables?.find(({ number }) => number === query.number) : undefined
})

const keep = (): unknown => keepSheet(props.sheet.id, props.query)

async function moveTo(tableId: number, playerId: number): Promise<void> {
  const { sheet, query } = props
  if (await command(() => api.rounds[':id'].moves.$post({ ...play.inRound, json: { playerId, tableId } })))
    await keepSheet(sheet.id, query)
}
</script>

<template>
  <section class="paper query" aria-label="A question about a sheet">
    <div class="photos">
      <figure v-for="each in shown" :key="each.id">
        <SheetWriting :sheet="each" />
        <figcaption class="hint clipped">{{ whose(each.playerId) }}: {{ say(each.label) }}</figcaption>
      </figure>
    </div>
    <div v-if="sheet.twin" class="stack">
      <h2>Are these two photos of one sheet?</h2>
      <p>They have the same {{ play.noun }}s in the same order. Counted twice, a sheet strikes itself out.</p>
      <div class="row">
        <KeyButton press="l" @act="removeSheet(sheet.id)">Keep the left</KeyButton>
        <KeyButton press="r" @act="removeSheet(sheet.twin.id)">Keep the right</KeyButton>
        <KeyButton class="quiet" press="b" @act="keep">They differ: keep both</KeyButton>
      </div>
    </div>
    <div v-else-if="query.kind === 'name'" class="stack">
      <h2>Is this {{ whose(query.playerId) }} sheet?</h2>
      <p>
        It was handed in as {{ whose(sheet.playerId) }}, but the name at the top looks like
        {{ play.player(query.playerId).name }}.
      </p>
      <div class="row">
        <KeyButton press="y" @act="assignSheet(sheet.id, query.playerId)"
          >Yes, {{ whose(query.playerId) }}</KeyButton
        >
        <KeyButton press="n" @act="keep">No, {{ whose(sheet.playerId) }}</KeyButton>
      </div>
    </div>
    <div v-else-if="query.kind === 'table'" class="stack">
      <h2>Was this written at table {{ query.number }}?</h2>
      <p>Few of its {{ play.noun }}s fit the dice here, and most fit the dice there.</p>
      <div class="row">
        <KeyButton
          v-if="betterTable && sheet.playerId"
          press="y"
          @act="moveTo(betterTable.id, sheet.playerId)"
          >Yes, {{ play.player(sheet.playerId).name }} sat there</KeyButton
        >
        <PlayerElsewhere @choose="assignSheet(sheet.id, $event)" />
        <KeyButton class="quiet" press="n" @act="keep">No, keep it here</KeyButton>
      </div>
    </div>
    <div v-else class="stack">
      <h2>Is this more than one sheet?</h2>
      <p>It has several players’ names on it. Lay the sheets apart, and photograph them again.</p>
      <div class="row">
        <KeyButton press="y" @act="removeSheet(sheet.id)">Yes, remove it</KeyButton>
        <KeyButton class="quiet" press="n" @act="keep">No, it is one sheet</KeyButton>
      </div>
    </div>
  </section>
</template>

<style scoped>
.query {
  display: grid;
  grid-template-columns: 2fr 3fr;
  align-items: start;
  gap: 1.5rem;
  border: 2px solid var(--amber);
}

.photos {
  display: grid;
  grid-auto-columns: minmax(0, 1fr);
  grid-auto-flow: column;
  gap: 0.7rem;
  text-align: center;
}
</style>
