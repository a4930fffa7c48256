<script setup lang="ts">
import { catalogues } from '../../shared/messages/catalogues.ts'
import { wordsIn } from '../../shared/messages/words.ts'
import { chooseLocale } from '../common/locale.ts'
import { chosenLocale, t } from '../common/words.ts'

const languages = Object.keys(catalogues).map((code) => ({ code, name: wordsIn(code).t('common.language') }))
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
