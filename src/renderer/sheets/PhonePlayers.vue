<script setup lang="ts">
import { computed } from 'vue'
import PlayerChip from '../common/PlayerChip.vue'
import { t } from '../common/words.ts'
import { useTournament } from '../play/tournament.ts'
import { usePhoneLink } from './phone-link.ts'

/** Who may type their list on a phone. */
const { players } = useTournament()
const { link, letPlayOnPhone } = usePhoneLink()
const count = computed(() => link.value?.typistIds.length ?? 0)
</script>

<template>
  <details>
    <summary>{{ count > 0 ? t('phone.countOnPhones', { count }) : t('phone.playOnPhone') }}</summary>
    <p class="hint">{{ t('phone.whoMayType') }}</p>
    <ul class="row" :aria-label="t('phone.playOnPhone')">
      <li v-for="player in players" :key="player.id">
        <label class="row">
          <input
            type="checkbox"
            :checked="link?.typistIds.includes(player.id)"
            @change="letPlayOnPhone(player.id, ($event.target as HTMLInputElement).checked)"
          />
          <PlayerChip :player />
        </label>
      </li>
    </ul>
  </details>
</template>

<style scoped>
details[open] > summary {
  margin-bottom: 0;
}

ul {
  gap: 0.2rem 1rem;
  max-height: 5.5rem;
  margin-top: 0.3rem;
  overflow: auto;
}
</style>
