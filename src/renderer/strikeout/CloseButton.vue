<script setup lang="ts">
import { computed, ref } from 'vue'
import { api } from '../common/api.ts'
import { command, commandsDone } from '../common/command.ts'
import KeyButton from '../common/KeyButton.vue'
import { say } from '../common/words.ts'
import { closingLabel } from '../play/next-move.ts'
import { useNextStep } from '../play/next-step.ts'
import NextButton from '../play/NextButton.vue'
import { usePlace } from '../play/place.ts'
import { useTable } from '../play/table.ts'
import CloseDialog from './CloseDialog.vue'

const { summary, atTable, goTo } = usePlace()
const { table } = useTable()
const isAsking = ref(false)
const { situation, missing, unfinished, leaveTable } = useNextStep()
const emptyHanded = computed(() => missing.value.map(({ name }) => name))

async function close(provisionally: boolean): Promise<void> {
  await commandsDone()
  isAsking.value = !provisionally && Boolean(unfinished.value)
  if (isAsking.value) return
  if (await command(() => api.tables[':id'].close.$post({ ...atTable.value, json: { provisionally } })))
    await (summary.value?.closedAt ? goTo('race') : leaveTable())
}
</script>

<template>
  <KeyButton
    v-if="situation && unfinished && !situation.table.closedAt"
    press="x"
    :disabled="!table?.result"
    @act="close(false)"
    >{{ say(closingLabel(situation)) }}</KeyButton
  >
  <NextButton step="strikeout" @close="close(false)" />
  <CloseDialog v-if="isAsking" :empty-handed @confirm="close(true)" @close="isAsking = false" />
</template>
