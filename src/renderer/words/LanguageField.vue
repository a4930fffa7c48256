<script setup lang="ts">
import type { LanguageName } from '../../shared/languages/names.ts'
import { languages } from '../../shared/languages/registry.ts'
import { t } from '../common/words.ts'

const language = defineModel<LanguageName>({ required: true })
</script>

<template>
  <label class="field">
    <span>{{ t('words.language') }}</span>
    <select v-model="language">
      <option v-for="{ name, label } in languages" :key="name" :value="name">{{ t(label) }}</option>
    </select>
  </label>
</template>
