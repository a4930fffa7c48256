<script setup lang="ts">
import { catalogues } from '../../shared/messages/catalogues.ts'
import { chooseLocale } from '../common/locale.ts'
import { chosenLocale, t } from '../common/words.ts'

const languages = Object.entries(catalogues).map(([code, { common }]) => ({ code, name: common?.language }))
</script>

<template>
  <select
    :aria-label="t('common.screensLanguage')"
    :value="chosenLocale() ?? ''"
    @change="chooseLocale(($event.target as HTMLSelectElement).value)"
  >
    <option value="">{{ t('common.systemLanguage') }}</option>
    <option v-for="{ code, name } in languages" :key="code" :value="code" :lang="code">{{ name }}</option>
  </select>
</template>
