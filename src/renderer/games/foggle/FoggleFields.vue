<script setup lang="ts">
import { computed } from 'vue'
import { foggle } from '../../../shared/games/foggle/game.ts'
import { presetNames, type RuleOptions } from '../../../shared/rules.ts'
import ChoiceGroup from '../../common/ChoiceGroup.vue'
import { t } from '../../common/words.ts'

const form = defineModel<{ options: RuleOptions }>({ required: true })

const preset = computed({
  get: () =>
    presetNames.find((name) => JSON.stringify(foggle.presets[name]) === JSON.stringify(form.value.options)) ??
    'own',
  set: (name) => (form.value.options = name === 'own' ? form.value.options : { ...foggle.presets[name] }),
})
const presetHints = {
  rulebook: t('foggleScreens.rulebookHint'),
  classroom: t('foggleScreens.classroomHint'),
  club: t('foggleScreens.clubHint'),
  own: t('foggleScreens.ownHint'),
}
</script>

<template>
  <ChoiceGroup
    v-model="preset"
    :label="t('foggleScreens.preset')"
    :choices="{
      rulebook: t('foggleScreens.rulebook'),
      classroom: t('foggleScreens.classroom'),
      club: t('foggleScreens.club'),
    }"
  />
  <p class="hint">{{ presetHints[preset] }}</p>
</template>
