<script setup lang="ts">
import { computed } from 'vue'
import PlayerChip from '../common/PlayerChip.vue'
import { t } from '../common/words.ts'
import { useNextStep } from '../play/next-step.ts'
import { usePlace } from '../play/place.ts'
import { useRound } from '../play/round.ts'
import { useTable } from '../play/table.ts'
import { useTournament } from '../play/tournament.ts'
import { usePhoneLink } from './phone-link.ts'
import PhonePlayers from './PhonePlayers.vue'

const { entryKind, players } = useTournament()
const { hasTables } = usePlace()
const { room } = useRound()
const { seated } = useTable()
const { missing } = useNextStep()
const { link, release, letCheckOwn } = usePhoneLink()
const claimed = computed(() => players.value.filter(({ id }) => link.value?.claimedIds.includes(id)))
const count = computed(() => {
  const tables = hasTables.value ? room.value?.tables : undefined
  const all = tables?.flatMap(({ playerIds }) => playerIds) ?? seated.value
  const toCome = tables?.flatMap(({ missingIds }) => missingIds) ?? missing.value
  return t('sheets.handedIn', { done: all.length - toCome.length, all: all.length })
})
</script>

<template>
  <label class="row">
    <input
      type="checkbox"
      :checked="link?.checksOwn"
      @change="letCheckOwn(($event.target as HTMLInputElement).checked)"
    />
    {{ t(entryKind === 'word' ? 'sheets.checkOwnWords' : 'sheets.checkOwnSums') }}
  </label>
  <PhonePlayers />
  <ul v-if="claimed.length > 0" class="row" :aria-label="t('sheets.namesOnPhones')">
    <li v-for="player in claimed" :key="player.id">
      <PlayerChip :player />
      <button
        class="quiet small"
        :aria-label="t('sheets.releaseName', { name: player.name })"
        @click="release(player.id)"
      >
        {{ t('sheets.release') }}
      </button>
    </li>
  </ul>
  <p class="count" role="status">{{ count }}</p>
</template>

<style scoped>
ul {
  max-height: 6.5rem;
  overflow: auto;
}

li {
  display: flex;
  align-items: center;
  max-width: 100%;
  padding-left: 0.4rem;
  border-radius: 8px;
  background: var(--paper-shade);
}

li button {
  color: var(--accent);
}

.count {
  font: 1.7rem var(--hand);
}
</style>
