<script setup lang="ts">
import type { NewTournament } from '../../../main/referee/tournament/tournaments.ts'
import ChoiceGroup from '../../common/ChoiceGroup.vue'
import DictionaryField from '../../setup/DictionaryField.vue'

const form = defineModel<Required<Pick<NewTournament, 'edition' | 'dictionary'>>>({ required: true })
</script>

<template>
  <ChoiceGroup
    v-model="form.edition"
    label="Edition"
    :choices="{ boggle: 'Boggle 4×4', big: 'Big 5×5', 'super-big': 'Super Big 6×6' }"
  />
  <DictionaryField v-model="form.dictionary" />
</template>
