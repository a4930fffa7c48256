<script setup lang="ts">
import { computed } from 'vue'
import AppDialog from '../common/AppDialog.vue'
import KeyButton from '../common/KeyButton.vue'
import type { Binding } from '../common/keys.ts'
import { say, t } from '../common/words.ts'
import { useNextStep } from '../play/next-step.ts'
import { useEntries } from '../play/entries.ts'
import { usePlace } from '../play/place.ts'
import { useTable } from '../play/table.ts'

/** Enter goes to what is unfinished, and closing over that takes another key. With only sheets missing, Enter closes. */
defineProps<{ emptyHanded: string[] }>()
const emit = defineEmits<{ confirm: [] }>()
const { unfinished, follow } = useNextStep()
const keys: Binding = (key) => (key === 'y' ? () => emit('confirm') : undefined)
const { hasTables, goTo } = usePlace()
const { table, pending } = useTable()
const { unsureCount } = useEntries()
const doubtfulDice = computed(() => table.value?.tray?.doubts.length ?? 0)
</script>

<template>
  <AppDialog
    :title="t(hasTables ? 'strikeout.tableUnfinished' : 'strikeout.roundUnfinished')"
    :keys
    width="38rem"
  >
    <p v-if="unsureCount > 0">
      <strong>{{ t('strikeout.stillUnsure', { count: unsureCount }) }}</strong>
      {{ t('strikeout.unsureScoresNothing') }}
    </p>
    <p v-if="doubtfulDice > 0">
      <strong>{{ t('strikeout.doubtfulDice', { count: doubtfulDice }) }}</strong>
    </p>
    <p v-if="pending.length > 0">
      <strong>{{ t('strikeout.pendingSheets', { count: pending.length }) }}</strong>
    </p>
    <p v-if="emptyHanded.length > 0">
      <strong>{{ t('strikeout.emptyHanded', { names: emptyHanded }) }}</strong>
    </p>
    <p v-if="unsureCount + pending.length + doubtfulDice > 0" class="hint">
      {{ t('strikeout.provisional') }}
    </p>
    <div v-if="unfinished" class="row">
      <KeyButton press="y" @act="emit('confirm')">{{ t('strikeout.closeAnyway') }}</KeyButton>
      <span class="grow" />
      <KeyButton class="primary" press="Enter" @act="follow(unfinished)">{{
        say(unfinished.label)
      }}</KeyButton>
    </div>
    <div v-else class="row">
      <KeyButton press="b" @act="goTo('sheets')">{{ t('strikeout.backToSheets') }}</KeyButton>
      <span class="grow" />
      <KeyButton class="primary" press="Enter" @act="emit('confirm')">{{
        t('strikeout.closeAnyway')
      }}</KeyButton>
    </div>
  </AppDialog>
</template>
