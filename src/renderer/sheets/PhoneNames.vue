<script setup lang="ts">
import { computed } from 'vue'
import PlayerChip from '../common/PlayerChip.vue'
import { usePlay } from '../play/play.ts'
import { usePhoneLink } from './phone-link.ts'

const play = usePlay()
const { link, release, letCheckOwn } = usePhoneLink()
const claimed = computed(() => play.players.filter(({ id }) => link.value?.claimedIds.includes(id)))
const handedIn = computed(() =>
  play.seated.filter(({ id }) => play.sheets.some(({ playerId }) => playerId === id)),
)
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
  <p class="count" role="status">{{ handedIn.length }} of {{ play.seated.length }} handed in</p>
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
