<script setup lang="ts">
import { computed } from 'vue'
import type { SheetQuery } from '../../main/ledger/rows.ts'
import type { SheetView } from '../../main/referee/table/table-view.ts'
import { api } from '../common/api.ts'
import { command } from '../common/command.ts'
import KeyButton from '../common/KeyButton.vue'
import { t } from '../common/words.ts'
import { usePlace } from '../play/place.ts'
import { useRound } from '../play/round.ts'
import { useTournament } from '../play/tournament.ts'
import PlayerElsewhere from './PlayerElsewhere.vue'
import { assignSheet, keepSheet, removeSheet } from './sheet-commands.ts'
import SheetWriting from './SheetWriting.vue'

/** A doubt about a whole sheet, which would count it twice or for the wrong player. */
const props = defineProps<{ sheet: SheetView; query: SheetQuery }>()
const { tournament, entryKind, playerOf } = useTournament()
const { inRound } = usePlace()
const { round } = useRound()

const nameOf = (playerId: number): { name: string } => ({ name: playerOf(playerId).name })
const shown = computed(() => (props.sheet.twin ? [props.sheet.twin, props.sheet] : [props.sheet]))
const betterTable = computed(() => {
  const { query } = props
  const tables = tournament.value?.rounds.find(({ id }) => id === round.value?.id)?.tables
  return query.kind === 'table' ? tables?.find(({ number }) => number === query.number) : undefined
})

const keep = (): unknown => keepSheet(props.sheet.id, props.query)

async function moveTo(tableId: number, playerId: number): Promise<void> {
  const { sheet, query } = props
  if (await command(() => api.rounds[':id'].moves.$post({ ...inRound.value, json: { playerId, tableId } })))
    await keepSheet(sheet.id, query)
}
</script>

<template>
  <section class="paper query" :aria-label="t('sheets.query')">
    <div class="photos">
      <figure v-for="each in shown" :key="each.id">
        <SheetWriting :sheet="each" />
        <figcaption class="hint clipped">
          {{
            each.playerId === null
              ? t('sheets.nobodysSheet', { sheet: each.label })
              : t('sheets.playersSheet', { ...nameOf(each.playerId), sheet: each.label })
          }}
        </figcaption>
      </figure>
    </div>
    <div v-if="sheet.twin" class="stack">
      <h2>{{ t('sheets.twins') }}</h2>
      <p>{{ t(entryKind === 'word' ? 'sheets.twinWords' : 'sheets.twinSums') }}</p>
      <div class="row">
        <KeyButton press="l" @act="removeSheet(sheet.id)">{{ t('sheets.keepLeft') }}</KeyButton>
        <KeyButton press="r" @act="removeSheet(sheet.twin.id)">{{ t('sheets.keepRight') }}</KeyButton>
        <KeyButton class="quiet" press="b" @act="keep">{{ t('sheets.keepBoth') }}</KeyButton>
      </div>
    </div>
    <div v-else-if="query.kind === 'name'" class="stack">
      <h2>{{ t('sheets.isThisTheirs', nameOf(query.playerId)) }}</h2>
      <p v-if="sheet.playerId">
        {{ t('sheets.otherName', { ...nameOf(sheet.playerId), other: playerOf(query.playerId).name }) }}
      </p>
      <div class="row">
        <KeyButton press="y" @act="assignSheet(sheet.id, query.playerId)">{{
          t('sheets.yesTheirs', nameOf(query.playerId))
        }}</KeyButton>
        <KeyButton press="n" @act="keep">{{
          sheet.playerId ? t('sheets.noTheirs', nameOf(sheet.playerId)) : t('sheets.no')
        }}</KeyButton>
      </div>
    </div>
    <div v-else-if="query.kind === 'table'" class="stack">
      <h2>{{ t('sheets.writtenAtTable', { number: query.number }) }}</h2>
      <p>{{ t(entryKind === 'word' ? 'sheets.wordsFitThere' : 'sheets.sumsFitThere') }}</p>
      <div class="row">
        <KeyButton
          v-if="betterTable && sheet.playerId"
          press="y"
          @act="moveTo(betterTable.id, sheet.playerId)"
          >{{ t('sheets.satThere', nameOf(sheet.playerId)) }}</KeyButton
        >
        <PlayerElsewhere @choose="assignSheet(sheet.id, $event)" />
        <KeyButton class="quiet" press="n" @act="keep">{{ t('sheets.keepHere') }}</KeyButton>
      </div>
    </div>
    <div v-else class="stack">
      <h2>{{ t('sheets.severalSheets') }}</h2>
      <p>{{ t('sheets.severalNames') }}</p>
      <div class="row">
        <KeyButton press="y" @act="removeSheet(sheet.id)">{{ t('sheets.yesRemove') }}</KeyButton>
        <KeyButton class="quiet" press="n" @act="keep">{{ t('sheets.oneSheet') }}</KeyButton>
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
