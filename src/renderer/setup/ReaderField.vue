<script setup lang="ts">
import type { ReaderName } from '../../main/reader/reader.ts'
import { t } from '../common/words.ts'

const reader = defineModel<ReaderName>({ required: true })
</script>

<template>
  <label class="field">
    <span>{{ t('setup.sheetsAre') }}</span>
    <select v-model="reader">
      <option value="model">{{ t('setup.handwritten') }}</option>
      <option value="tesseract">{{ t('setup.printed') }}</option>
    </select>
  </label>
</template>
