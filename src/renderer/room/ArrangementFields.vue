<script setup lang="ts">
import { computed } from 'vue'
import { limits } from '../../shared/limits.ts'
import { describeRanking, seatingLabels, usualTableSize } from '../../shared/tournament/arrangement.ts'
import type { Arrangement } from '../../shared/tournament/arrangement.ts'
import { describeTables } from '../../shared/tournament/seating.ts'
import ChoiceGroup from '../common/ChoiceGroup.vue'
import { say, t } from '../common/words.ts'

const props = defineProps<{ playerCount: number }>()
const arrangement = defineModel<Arrangement>({ required: true })

function field<Shown>(show: (now: Arrangement) => Shown, change: (shown: Shown) => Partial<Arrangement>) {
  return computed({
    get: () => show(arrangement.value),
    set: (shown) => (arrangement.value = { ...arrangement.value, ...change(shown) }),
  })
}
const plain = <Key extends keyof Arrangement>(key: Key) =>
  field(
    (now) => now[key],
    (value) => ({ [key]: value }),
  )

const [tableSize, seating, ranking, finalists] = [
  plain('tableSize'),
  plain('seating'),
  plain('ranking'),
  plain('finalists'),
]
const tables = field<'one' | 'several'>(
  (now) => (now.tableSize === null ? 'one' : 'several'),
  (shown) => (shown === 'one' ? { tableSize: null, sharedBoard: false } : { tableSize: usualTableSize }),
)
const dice = field<'own' | 'shared'>(
  (now) => (now.sharedBoard ? 'shared' : 'own'),
  (shown) => ({ sharedBoard: shown === 'shared' }),
)
const ending = field<'none' | 'final'>(
  (now) => (now.finalists === null ? 'none' : 'final'),
  (shown) => ({ finalists: shown === 'none' ? null : usualTableSize }),
)
const layout = computed(() =>
  props.playerCount > 0 && (tableSize.value ?? 0) >= 2
    ? describeTables(props.playerCount, tableSize.value ?? 0)
    : undefined,
)
</script>

<template>
  <div class="line">
    <ChoiceGroup
      v-model="tables"
      :label="t('room.tables')"
      :choices="{ one: t('room.oneTable'), several: t('room.severalTables') }"
    />
    <template v-if="tables === 'several'">
      <label class="field">
        <span>{{ t('room.tableSize') }}</span>
        <input v-model.number="tableSize" type="number" min="2" :max="limits.players" required />
      </label>
      <label class="field">
        <span>{{ t('room.seatingMethod') }}</span>
        <select v-model="seating">
          <option v-for="(text, value) in seatingLabels" :key="value" :value>{{ say(text) }}</option>
        </select>
      </label>
      <ChoiceGroup
        v-model="dice"
        :label="t('room.dice')"
        :choices="{ own: t('room.ownDice'), shared: t('room.sharedBoard') }"
      />
    </template>
  </div>
  <p v-if="layout" class="hint" role="status">{{ say(layout) }}</p>
  <div class="line">
    <ChoiceGroup
      v-model="ranking"
      :label="t('room.ranking')"
      :choices="{ points: t('room.byPoints'), places: t('room.byPlaces') }"
    />
    <ChoiceGroup
      v-model="ending"
      :label="t('room.ending')"
      :choices="{ none: t('room.noFinal'), final: t('room.aFinal') }"
    />
    <label v-if="ending === 'final'" class="field">
      <span>{{ t('room.finalists') }}</span>
      <input v-model.number="finalists" type="number" min="2" :max="limits.players" required />
    </label>
  </div>
  <p v-if="describeRanking(arrangement).length > 0" class="hint">
    {{ describeRanking(arrangement).map(say).join(' ') }}
  </p>
</template>

<style scoped>
.line {
  display: flex;
  flex-wrap: wrap;
  gap: 0.7rem 1rem;
}
</style>
