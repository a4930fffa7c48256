<script setup lang="ts">
import { say, t } from '../common/words.ts'
import { useTable } from './table.ts'
import { useTournament } from './tournament.ts'

const { game } = useTournament()
const { table } = useTable()
</script>

<template>
  <p v-if="table?.problem" class="warning" role="status">
    {{ game.readsDice && !table.setup ? t('play.noDiceYet') : say(table.problem) }}
  </p>
</template>
