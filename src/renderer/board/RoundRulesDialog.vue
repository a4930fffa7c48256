<script setup lang="ts">
import type { RuleOptions } from '../../shared/rules.ts'
import { api } from '../common/api.ts'
import AppDialog from '../common/AppDialog.vue'
import { command } from '../common/command.ts'
import { t } from '../common/words.ts'
import { usePlace } from '../play/place.ts'
import { useRound } from '../play/round.ts'
import { useTournament } from '../play/tournament.ts'
import HouseRules from '../setup/HouseRules.vue'

const { tournament } = useTournament()
const { inRound } = usePlace()
const { round } = useRound()

const save = (json: RuleOptions): unknown =>
  command(() => api.rounds[':id'].options.$put({ ...inRound.value, json }))
</script>

<template>
  <AppDialog v-if="round" :title="t('board.rulesForRound', { number: round.number })" width="50rem">
    <HouseRules
      :model-value="round.options"
      :game="round.game"
      :edition="round.edition"
      :over="tournament?.options"
      @update:model-value="save"
    />
  </AppDialog>
</template>
