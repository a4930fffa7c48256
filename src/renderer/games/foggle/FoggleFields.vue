<script setup lang="ts">
import { computed } from 'vue'
import { foggle } from '../../../shared/games/foggle/game.ts'
import { presetNames, type RuleOptions } from '../../../shared/rules.ts'
import ChoiceGroup from '../../common/ChoiceGroup.vue'

const form = defineModel<{ options: RuleOptions }>({ required: true })

const preset = computed({
  get: () =>
    presetNames.find((name) => JSON.stringify(foggle.presets[name]) === JSON.stringify(form.value.options)) ??
    'own',
  set: (name) => (form.value.options = name === 'own' ? form.value.options : { ...foggle.presets[name] }),
})
const presetHints = {
  rulebook: 'As the rulebook has it: +2, −4, and +10 for most.',
  classroom: '× and ÷ come first, and a wrong sum costs nothing.',
  club: 'One solution for each set of digits, no padding with 0, and × and ÷ come first.',
  own: 'Your own house rules.',
}
</script>

<template>
  <ChoiceGroup
    v-model="preset"
    label="Preset"
    :choices="{ rulebook: 'Rulebook', classroom: 'Classroom', club: 'Club' }"
  />
  <p class="hint">{{ presetHints[preset] }}</p>
</template>
