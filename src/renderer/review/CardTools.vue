<script setup lang="ts">
import KeyCap from '../common/KeyCap.vue'
import { t } from '../common/words.ts'
import { useScreens } from '../games/registry.ts'
import type EntryCards from './EntryCards.vue'

/** The cards' keys, shown as buttons. The cards themselves listen for them. */
defineProps<{ cards: InstanceType<typeof EntryCards> | null }>()
const screens = useScreens()
</script>

<template>
  <span class="hint"><kbd>1</kbd>–<kbd>3</kbd> {{ t('review.keysPick') }}</span>
  <button class="small" @click="cards?.edit()">
    {{ screens.longEntries ? t('review.edit') : t('review.typeOrEdit') }} <KeyCap press="Space" />
  </button>
  <button v-if="screens.longEntries" class="small" @click="cards?.edit('')">
    {{ t('review.retype') }} <kbd>=</kbd>
  </button>
  <button class="small" @click="cards?.drop()">{{ t('review.drop') }} <KeyCap press="Delete" /></button>
  <button class="small" @click="cards?.split()">{{ t('review.split') }} <kbd>/</kbd></button>
  <button class="small" @click="cards?.join()">{{ t('review.join') }} <kbd>+</kbd></button>
</template>
