<script setup lang="ts">
import type { RuleOptions } from '../../shared/rules.ts'
import { api } from '../common/api.ts'
import AppDialog from '../common/AppDialog.vue'
import { command } from '../common/command.ts'
import { usePlay } from '../play/play.ts'
import HouseRules from '../setup/HouseRules.vue'

const play = usePlay()

const save = (json: RuleOptions): unknown =>
  command(() => api.rounds[':id'].options.$put({ ...play.inRound, json }))
</script>

<template>
  <AppDialog v-if="play.round" :title="`Rules for round ${play.round.number} only`" width="50rem">
    <HouseRules
      :model-value="play.round.options"
      :game="play.round.game"
      :edition="play.round.edition"
      :over="play.tournament?.options"
      @update:model-value="save"
    />
  </AppDialog>
</template>
