<script setup lang="ts">
import { computed } from 'vue'
import { t } from '../common/words.ts'
import { useTournament } from '../play/tournament.ts'
import { usePhoneLink } from './phone-link.ts'

/** Anyone can tap a name, so a phone sees ink that it did not send only once the game master agrees. */
const { players } = useTournament()
const { link, trust, release } = usePhoneLink()
const waiting = computed(() => players.value.filter(({ id }) => link.value?.waitingIds.includes(id)))
const mostShown = 2
</script>

<template>
  <section v-if="waiting.length > 0" class="warning stack" :aria-label="t('sheets.phonesWaiting')">
    <p v-for="{ id, name } in waiting.slice(0, mostShown)" :key="id" class="row" role="status">
      <span class="grow">{{ t('sheets.phoneAsks', { name }) }}</span>
      <button class="small" @click="trust(id)">{{ t('sheets.yesTheirs', { name }) }}</button>
      <button class="small" @click="release(id)">{{ t('sheets.noRelease') }}</button>
    </p>
    <p v-if="waiting.length > mostShown" class="hint">
      {{ t('sheets.morePhones', { count: waiting.length - mostShown }) }}
    </p>
  </section>
</template>
