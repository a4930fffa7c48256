<script setup lang="ts">
import { computed, ref } from 'vue'
import { api } from '../common/api.ts'
import { command, commandsDone } from '../common/command.ts'
import { useJustShown } from '../common/glance.ts'
import KeyButton from '../common/KeyButton.vue'
import { useNextStep } from '../play/next-step.ts'
import { usePlay } from '../play/play.ts'
import CloseDialog from './CloseDialog.vue'

const play = usePlay()
// The reveal may end by itself under the Enter that was to skip it.
const isJustShown = useJustShown()
const isAsking = ref(false)
const nextStep = useNextStep()
const label = computed(() => (play.hasTables ? `Close table ${play.table?.number}` : 'Close the round'))
const emptyHanded = computed(() => nextStep.missing.map(({ name }) => name))

async function close(provisionally: boolean): Promise<void> {
  await commandsDone()
  const unsettled = play.unsureCount + play.pending.length + (play.table?.tray?.doubts.length ?? 0)
  isAsking.value = !provisionally && unsettled + emptyHanded.value.length > 0
  if (isAsking.value) return
  if (await command(() => api.tables[':id'].close.$post({ ...play.atTable, json: { provisionally } })))
    await (play.summary?.closedAt ? play.go('race') : nextStep.goOnward())
}
</script>

<template>
  <KeyButton v-if="play.table?.closedAt" class="primary" press="Enter" @act="nextStep.goOnward">{{
    nextStep.onward?.label ?? 'See the race'
  }}</KeyButton>
  <template v-else-if="nextStep.unfinished">
    <KeyButton press="x" :disabled="!play.table?.result" @act="close(false)">{{ label }}</KeyButton>
    <KeyButton class="primary" press="Enter" @act="nextStep.go">{{ nextStep.label }}</KeyButton>
  </template>
  <KeyButton
    v-else
    class="primary"
    press="Enter"
    :disabled="!play.table?.result || isJustShown"
    @act="close(false)"
    >{{ label }}</KeyButton
  >
  <CloseDialog v-if="isAsking" :empty-handed @confirm="close(true)" @close="isAsking = false" />
</template>
