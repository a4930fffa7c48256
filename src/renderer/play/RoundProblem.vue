<script setup lang="ts">
import { say } from '../common/words.ts'
import { usePlay } from './play.ts'

const play = usePlay()
</script>

<template>
  <p v-if="play.table?.problem" class="warning" role="status">
    {{ say(play.table.problem) }}
    <RouterLink :to="play.pathTo('board')">Go to the board</RouterLink>
  </p>
</template>
