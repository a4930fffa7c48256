<script setup lang="ts">
import { say } from '../../common/words.ts'
import { usePlay } from '../../play/play.ts'

const play = usePlay()
</script>

<template>
  <p v-if="play.table?.warning" class="warning" role="status">{{ say(play.table.warning) }}</p>
  <p v-if="play.table?.setup && play.table.problem" class="warning" role="alert">
    {{ say(play.table.problem) }}
  </p>
</template>
