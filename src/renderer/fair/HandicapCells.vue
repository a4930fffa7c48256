<script setup lang="ts">
import type { EntrantChange } from '../../main/referee/tournament/players.ts'
import type { EntrantView } from '../../main/referee/tournament/tournament-view.ts'
import { InputError } from '../../shared/input-error.ts'
import { message } from '../../shared/messages/message.ts'
import { mostExtraSeconds } from '../../shared/tournament/timer.ts'
import { t } from '../common/words.ts'
import SavedInput from '../setup/SavedInput.vue'

/** A player's cells in the table of players. Each is there only where the round's rules give it a meaning. */
defineProps<{
  entrant: EntrantView
  isTimed: boolean
  strikesOut: boolean
  change: (change: EntrantChange) => unknown
}>()

function secondsIn(minutes: string): number | null {
  const seconds = Math.round(Number(minutes) * 60)
  if (seconds < 0 || seconds > mostExtraSeconds)
    throw new InputError(message('fair.minutesOutOfRange', { most: mostExtraSeconds / 60 }))
  return seconds || null
}
</script>

<template>
  <td v-if="isTimed">
    <SavedInput
      type="number"
      min="0"
      step="0.5"
      placeholder="0"
      :value="entrant.extraSeconds && Math.round(entrant.extraSeconds / 0.6) / 100"
      :aria-label="t('fair.extraMinutesFor', { name: entrant.name })"
      :check="secondsIn"
      :save="(text) => change({ extraSeconds: secondsIn(text) })"
    />
  </td>
  <td v-if="strikesOut">
    <input
      type="checkbox"
      :checked="entrant.keepsShared"
      :title="t('fair.aboutKeepsShared')"
      :aria-label="t('fair.keepsSharedFor', { name: entrant.name })"
      @change="change({ keepsShared: !entrant.keepsShared })"
    />
  </td>
</template>
