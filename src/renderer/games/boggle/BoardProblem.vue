<script setup lang="ts">
import { usePlay } from '../../play/play.ts'

const play = usePlay()
</script>

<template>
  <p v-if="play.table?.warning" class="warning" role="status">{{ play.table.warning }}</p>
  <p v-if="play.table?.setup && play.table.problem" class="warning" role="alert">{{ play.table.problem }}</p>
</template>
