<script setup lang="ts">
import { say, t } from '../common/words.ts'
import { usePlace } from './place.ts'
import { useTable } from './table.ts'

const { pathTo } = usePlace()
const { table } = useTable()
</script>

<template>
  <p v-if="table?.problem" class="warning" role="status">
    {{ say(table.problem) }}
    <RouterLink :to="pathTo('board')">{{ t('play.goToBoard') }}</RouterLink>
  </p>
</template>
