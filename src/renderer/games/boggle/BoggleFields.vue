<script setup lang="ts">
import type { NewTournament } from '../../../main/referee/tournament/tournaments.ts'
import ChoiceGroup from '../../common/ChoiceGroup.vue'
import { t } from '../../common/words.ts'
import DictionaryField from '../../setup/DictionaryField.vue'

const form = defineModel<Required<Pick<NewTournament, 'edition' | 'dictionary'>>>({ required: true })
const editionLabels = {
  boggle: t('boggleScreens.classicEdition'),
  big: t('boggleScreens.bigEdition'),
  'super-big': t('boggleScreens.superBigEdition'),
}
</script>

<template>
  <ChoiceGroup v-model="form.edition" :label="t('boggleScreens.edition')" :choices="editionLabels" />
  <DictionaryField v-model="form.dictionary" />
</template>
