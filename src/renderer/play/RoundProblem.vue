<script setup lang="ts">
import { usePlay } from './play.ts'

const play = usePlay()
</script>

<template>
  <p v-if="play.round?.problem" class="warning" role="status">
    {{ play.round.problem }}
    <RouterLink :to="play.pathTo('board')">Go to the board</RouterLink>
  </p>
</template>
