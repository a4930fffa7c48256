<script setup lang="ts">
import { usePlay } from './play.ts'

const play = usePlay()
</script>

<template>
  <p v-if="play.table?.problem" class="warning" role="status">
    {{ play.table.problem }}
    <RouterLink :to="play.pathTo('board')">Go to the board</RouterLink>
  </p>
</template>
