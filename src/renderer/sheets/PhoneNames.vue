<script setup lang="ts">
import { computed } from 'vue'
import PlayerChip from '../common/PlayerChip.vue'
import { useNextStep } from '../play/next-step.ts'
import { usePlay } from '../play/play.ts'
import { usePhoneLink } from './phone-link.ts'

const play = usePlay()
const nextStep = useNextStep()
const { link, release, letCheckOwn } = usePhoneLink()
const claimed = computed(() => play.players.filter(({ id }) => link.value?.claimedIds.includes(id)))
const count = computed(() => {
  const tables = play.hasTables ? play.room?.tables : undefined
  const all = tables?.flatMap(({ playerIds }) => playerIds) ?? play.seated
  const missing = tables?.flatMap(({ missingIds }) => missingIds) ?? nextStep.missing
  return `${all.length - missing.length} of ${all.length}`
})
</script>

<template>
  <label class="row">
    <input
      type="checkbox"
      :checked="link?.checksOwn"
      @change="letCheckOwn(($event.target as HTMLInputElement).checked)"
    />
    Players check their own doubtful {{ play.noun }}s
  </label>
  <ul v-if="claimed.length > 0" class="row" aria-label="Names on phones">
    <li v-for="player in claimed" :key="player.id">
      <PlayerChip :player />
      <button class="quiet small" :aria-label="`Release ${player.name}`" @click="release(player.id)">
        Release
      </button>
    </li>
  </ul>
  <p class="count" role="status">{{ count }} handed in</p>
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
