<script setup lang="ts">
import type { EditionName, GameName } from '../../shared/games/names.ts'
import { resolveRules } from '../../shared/rules.ts'
import type { RuleOptions } from '../../shared/rules.ts'
import { screensOf } from '../games/registry.ts'
import RuleFields from './RuleFields.vue'

/** `over` holds the rules that these ones add to. */
defineProps<{ game: GameName; edition: EditionName; over?: RuleOptions }>()
const options = defineModel<RuleOptions>({ required: true })
</script>

<template>
  <RuleFields
    v-model="options"
    :fields="screensOf(game).houseRules"
    :base="resolveRules(game, over, edition)"
  />
</template>
