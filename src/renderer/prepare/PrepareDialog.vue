<script setup lang="ts">
import { computed, shallowRef } from 'vue'
import type { Prepared } from '../../main/referee/worksheets/prepare.ts'
import { api } from '../common/api.ts'
import AppDialog from '../common/AppDialog.vue'
import { command } from '../common/command.ts'
import { t } from '../common/words.ts'
import { usePlace } from '../play/place.ts'
import { useRound } from '../play/round.ts'
import { useTournament } from '../play/tournament.ts'
import { drafts } from './drafts.ts'

/** Dice for the round that is about to be played. */
const emit = defineEmits<{ close: [] }>()
const { tournament } = useTournament()
const { round } = useRound()
const { inRound } = usePlace()
const prepared = shallowRef<Prepared>()
const terms = computed(() => {
  const { game, edition, rules } = round.value!
  return { game, edition, options: rules, dictionary: tournament.value?.dictionary?.hash ?? '' }
})

async function use(json: Prepared): Promise<void> {
  if (await command(() => api.worksheets.rounds[':id'].$put({ ...inRound.value, json }))) emit('close')
}
</script>

<template>
  <AppDialog
    v-if="tournament && round"
    :title="t('prepare.prepareDice')"
    width="58rem"
    @close="emit('close')"
  >
    <component :is="drafts[tournament.family]" :terms @prepared="prepared = $event" />
    <div class="row">
      <span class="grow" />
      <button :class="{ primary: prepared }" :disabled="!prepared" @click="use(prepared!)">
        {{ t('prepare.useDice') }}
      </button>
    </div>
  </AppDialog>
</template>
