<script setup lang="ts">
import { computed } from 'vue'
import type { Family } from '../../shared/games/names.ts'
import { gameOf } from '../../shared/games/registry.ts'
import { resolveRules } from '../../shared/rules.ts'
import type { RuleOptions } from '../../shared/rules.ts'
import { crowdedTable } from '../../shared/tournament/arrangement.ts'

/** `sharing` is how many play at the largest table. */
const props = defineProps<{ family: Family; sharing: number }>()
const options = defineModel<RuleOptions>({ required: true })

const game = computed(() => gameOf(props.family))
const preset = computed(() => game.value.presets.classroom)
const isOffered = computed(
  () =>
    props.sharing > crowdedTable &&
    preset.value.sharedCancel === false &&
    resolveRules(game.value.firstGame).sharedCancel,
)
const isTaken = computed({
  get: () => options.value.sharedCancel === false,
  set(taken) {
    const others = Object.entries(options.value).filter(([key]) => !(key in preset.value))
    options.value = { ...Object.fromEntries(others), ...(taken && preset.value) }
  },
})
</script>

<template>
  <label v-if="isOffered" class="warning">
    <input v-model="isTaken" type="checkbox" />
    <strong> Play by the Classroom rules.</strong>
    With {{ sharing }} on one board, nearly every {{ game.terms.entry }} would be struck out. Instead, every
    valid one scores, with a point more if nobody else has it.
  </label>
</template>
