<script setup lang="ts">
import { computed } from 'vue'
import type { Family } from '../../shared/games/names.ts'
import { gameOf } from '../../shared/games/registry.ts'
import type { RuleOptions } from '../../shared/rules.ts'
import { crowdedBoard } from '../../shared/tournament/arrangement.ts'
import type { Arrangement } from '../../shared/tournament/arrangement.ts'
import { largestTable } from '../../shared/tournament/seating.ts'
import { t } from '../common/words.ts'

/** Offers a game's Classroom preset where it stops a crowd from striking each other out. */
const props = defineProps<{ family: Family; playerCount: number; arrangement: Arrangement }>()
const options = defineModel<RuleOptions>({ required: true })

const game = computed(() => gameOf(props.family))
const preset = computed(() => game.value.presets.classroom)
const atOneTable = computed(() => largestTable(props.playerCount, props.arrangement.tableSize))
const sharing = computed(() => (props.arrangement.sharedBoard ? props.playerCount : atOneTable.value))
const isTaken = computed({
  get: () =>
    Object.entries(preset.value).every(([key, value]) => options.value[key as keyof RuleOptions] === value),
  set(taken) {
    const others = Object.entries(options.value).filter(([key]) => !(key in preset.value))
    options.value = { ...Object.fromEntries(others), ...(taken && preset.value) }
  },
})
</script>

<template>
  <label v-if="preset.sharedCancel === false && (isTaken || sharing > crowdedBoard)" class="warning">
    <input v-model="isTaken" type="checkbox" />
    {{ ' ' }}<strong>{{ t('room.classroomOffer') }}</strong> {{ t('room.classroomRules') }}
    <template v-if="atOneTable > crowdedBoard">
      {{ ` ${t('room.crowdedTable', { count: atOneTable })}` }}
    </template>
  </label>
</template>
