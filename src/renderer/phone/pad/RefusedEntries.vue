<script setup lang="ts">
import { say, t } from '../../common/words.ts'
import { unsent } from './list-outbox.ts'
</script>

<template>
  <div v-if="unsent.refused.length > 0" class="warning stack" role="alert">
    <p v-for="({ text, isTakenBack, why }, index) in unsent.refused" :key="index">
      <strong>{{ t(isTakenBack ? 'phone.stillOnList' : 'phone.notOnList', { text }) }}</strong>
      {{ say(why) }}
    </p>
    <div class="row">
      <p class="hint grow">{{ t('phone.showGameMaster') }}</p>
      <button @click="unsent.refused = []">{{ t('phone.ok') }}</button>
    </div>
  </div>
</template>

<style scoped>
p {
  overflow-wrap: anywhere;
}
</style>
