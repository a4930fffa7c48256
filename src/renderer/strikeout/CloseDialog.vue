<script setup lang="ts">
import { computed } from 'vue'
import { counted, listOf } from '../../shared/wording.ts'
import AppDialog from '../common/AppDialog.vue'
import KeyButton from '../common/KeyButton.vue'
import { usePlay } from '../play/play.ts'

/** Enter goes back to what is unfinished. Closing over it takes another key, on purpose. */
defineProps<{ emptyHanded: string[] }>()
defineEmits<{ confirm: [] }>()
const play = usePlay()
const doubtfulDice = computed(() => play.table?.tray?.doubts.length ?? 0)
</script>

<template>
  <AppDialog :title="`This ${play.hasTables ? 'table' : 'round'} is not finished`" width="38rem">
    <p v-if="play.unsureCount > 0">
      <strong>{{ counted(play.unsureCount, 'entry is', 'entries are') }} still unsure.</strong> An unsure
      entry scores nothing and cancels nothing.
    </p>
    <p v-if="doubtfulDice > 0">
      <strong>{{ counted(doubtfulDice, 'die', 'dice') }} in the photo could not be read for sure.</strong>
    </p>
    <p v-if="play.pending.length > 0">
      <strong
        >{{ counted(play.pending.length, 'sheet is', 'sheets are') }} unread or without a player.</strong
      >
    </p>
    <p v-if="emptyHanded.length > 0">
      <strong>Nothing was handed in for {{ listOf(emptyHanded) }}.</strong>
    </p>
    <p v-if="play.unsureCount + play.pending.length + doubtfulDice > 0" class="hint">
      If you close it now, the standings are marked provisional until this is settled.
    </p>
    <div class="row">
      <KeyButton press="y" @act="$emit('confirm')">Close it anyway</KeyButton>
      <span class="grow" />
      <KeyButton v-if="doubtfulDice > 0" class="primary" press="Enter" @act="play.go('board')"
        >Check the dice</KeyButton
      >
      <KeyButton v-else-if="play.unsureCount > 0" class="primary" press="Enter" @act="play.go('review')"
        >Review</KeyButton
      >
      <KeyButton v-else class="primary" press="Enter" @act="play.go('sheets')">Back to the sheets</KeyButton>
    </div>
  </AppDialog>
</template>
