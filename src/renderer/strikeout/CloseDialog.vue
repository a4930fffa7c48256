<script setup lang="ts">
import { computed } from 'vue'
import AppDialog from '../common/AppDialog.vue'
import KeyButton from '../common/KeyButton.vue'
import { say, t } from '../common/words.ts'
import { useNextStep } from '../play/next-step.ts'
import { useEntries } from '../play/entries.ts'
import { usePlace } from '../play/place.ts'
import { useTable } from '../play/table.ts'

/** Enter goes to what is unfinished, and closing over that takes another key. */
defineProps<{ emptyHanded: string[] }>()
const emit = defineEmits<{ confirm: [] }>()
const { unfinished, follow } = useNextStep()
const { hasTables } = usePlace()
const { table, pending } = useTable()
const { unsureCount } = useEntries()
const doubtfulDice = computed(() => table.value?.tray?.doubts.length ?? 0)
</script>

<template>
  <AppDialog :title="t(hasTables ? 'strikeout.tableUnfinished' : 'strikeout.roundUnfinished')" width="38rem">
    <p v-if="unsureCount > 0">
      <strong>{{ t('strikeout.stillUnsure', { count: unsureCount }) }}</strong>
      {{ t('strikeout.unsureScoresNothing') }}
    </p>
    <p v-if="doubtfulDice > 0">
      <strong>{{ t('strikeout.doubtfulDice', { count: doubtfulDice }) }}</strong>
    </p>
    <p v-if="table?.trayQuestion">
      <strong>{{ say(table.trayQuestion.title) }}</strong>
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
    <div class="row">
      <KeyButton press="y" @act="emit('confirm')">{{ t('strikeout.closeAnyway') }}</KeyButton>
      <span class="grow" />
      <KeyButton v-if="unfinished" class="primary" press="Enter" @act="follow(unfinished)">{{
        say(unfinished.label)
      }}</KeyButton>
    </div>
  </AppDialog>
</template>
