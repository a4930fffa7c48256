<script setup lang="ts">
import { computed } from 'vue'
import type { PlainCode } from '../../shared/messages/message.ts'
import KeyButton from '../common/KeyButton.vue'
import { layers } from '../common/keys.ts'
import { t } from '../common/words.ts'
import { useRound } from '../play/round.ts'
import { useTable } from '../play/table.ts'
import { useTournament } from '../play/tournament.ts'
import { usePhoneLink, useWhoseCode, watchPhones } from './phone-link.ts'
import PhoneCode from './PhoneCode.vue'
import TableSketch from './TableSketch.vue'

defineEmits<{ webcam: [] }>()
const { game } = useTournament()
const { timeLeft } = useRound()
const { table } = useTable()
const { link } = usePhoneLink()
watchPhones()

const wantsDice = computed(() => game.value.readsDice && !table.value?.setup)
const whose = useWhoseCode()
const way = computed((): { hint: PlainCode; url?: string } => {
  if (!link.value) return { hint: 'sheets.withoutPhone' }
  if (whose.value === 'players') return { hint: 'sheets.withPlayersPhones', url: link.value.url }
  return link.value.hasCamera
    ? { hint: 'sheets.withYourPhone' }
    : { hint: 'sheets.scanCode', url: link.value.cameraUrl }
})
</script>

<template>
  <section class="paper take" :aria-label="t('sheets.heading')">
    <PhoneCode v-if="way.url && layers.length === 0" :url="way.url" />
    <TableSketch v-else :has-dice="wantsDice" />
    <div class="stack">
      <p v-if="timeLeft === 0" class="time bad" role="timer">{{ t('sheets.pencilsDown') }}</p>
      <h1>{{ t('sheets.heading') }}</h1>
      <p v-if="!link || whose === 'own'" class="lead">
        {{ t(wantsDice ? 'sheets.sheetsAndTray' : 'sheets.sheetsTogether') }}
      </p>
      <p role="status">{{ t(way.hint) }}</p>
      <div>
        <KeyButton press="w" @act="$emit('webcam')">{{ t('sheets.useWebcam') }}</KeyButton>
      </div>
    </div>
  </section>
</template>

<style scoped>
.take {
  display: grid;
  grid-template-columns: min(38vw, 100vh - 17rem) minmax(0, 1fr);
  align-items: center;
  gap: 3rem;
  width: min(100%, 72rem);
  margin: auto;
  padding: 2rem 2.5rem;
  font-size: 1.1rem;
}

.time {
  font: 2rem/1 var(--hand);
}

h1 {
  font-size: 3.6rem;
}

.lead {
  font-size: 1.45rem;
}

[role='status'] {
  color: var(--pencil);
}
</style>
