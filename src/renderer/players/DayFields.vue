<script setup lang="ts">
import { t } from '../common/words.ts'

const from = defineModel<string>('from', { required: true })
const to = defineModel<string>('to', { required: true })
</script>

<template>
  <label class="field"
    ><span>{{ t('groups.firstDay') }}</span
    ><input v-model="from" type="date" max="9999-12-31"
  /></label>
  <label class="field"
    ><span>{{ t('groups.lastDay') }}</span
    ><input v-model="to" type="date" max="9999-12-31"
  /></label>
</template>
