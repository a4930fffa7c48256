<script setup lang="ts">
import type { EditionName, Game } from '../../shared/games/names.ts'
import { resolveRules } from '../../shared/rules.ts'
import type { RuleOptions } from '../../shared/rules.ts'
import { houseRuleFields } from './rule-fields.ts'
import RuleFields from './RuleFields.vue'

/** `over` holds the rules that these ones add to. */
defineProps<{ game: Game; edition: EditionName; over?: RuleOptions }>()
const options = defineModel<RuleOptions>({ required: true })
</script>

<template>
  <RuleFields v-model="options" :fields="houseRuleFields(game)" :base="resolveRules(game, over, edition)" />
</template>
