<script setup lang="ts">
import type { ReaderName } from '../../main/reader/reader.ts'

const reader = defineModel<ReaderName>({ required: true })
</script>

<template>
  <label class="field">
    <span>The sheets are</span>
    <select v-model="reader">
      <option value="model">Handwritten</option>
      <option value="tesseract">Printed from a computer</option>
    </select>
  </label>
</template>
