<script setup lang="ts">
import type { ReaderName } from '../../main/reader/reader.ts'

const reader = defineModel<ReaderName>({ required: true })
</script>

<template>
  <label class="field">
    <span>The sheets are</span>
    <select v-model="reader">
      <option value="model">Handwritten</option>
      <option value="tesseract">Typeset (read by Tesseract)</option>
    </select>
  </label>
</template>
