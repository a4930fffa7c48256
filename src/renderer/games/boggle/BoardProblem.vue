<script setup lang="ts">
import { say } from '../../common/words.ts'
import { useTable } from '../../play/table.ts'

const { table } = useTable()
</script>

<template>
  <p v-if="table?.warning" class="warning" role="status">{{ say(table.warning) }}</p>
  <p v-if="table?.setup && table.problem" class="warning" role="alert">
    {{ say(table.problem) }}
  </p>
</template>
