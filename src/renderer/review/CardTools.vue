<script setup lang="ts">
import KeyCap from '../common/KeyCap.vue'
import PopMenu from '../common/PopMenu.vue'
import { t } from '../common/words.ts'
import { useScreens } from '../games/registry.ts'
import type EntryCards from './EntryCards.vue'

/** What can be done to the chosen card. The cards themselves listen for these keys. The slot adds to the rare ones. */
defineProps<{ cards: InstanceType<typeof EntryCards> | null }>()
const screens = useScreens()
</script>

<template>
  <button @click="cards?.edit()">
    {{ t('review.edit') }} <KeyCap class="key-hint" press="Space" aria-hidden="true" />
  </button>
  <button @click="cards?.drop()">
    {{ t('review.drop') }} <KeyCap class="key-hint" press="Delete" aria-hidden="true" />
  </button>
  <PopMenu :label="t('review.more')" opens="up">
    <slot />
    <button v-if="screens.longEntries" @click="cards?.edit('')">
      {{ t('review.retype') }} <KeyCap class="key-hint" press="=" aria-hidden="true" />
    </button>
    <button @click="cards?.split()">
      {{ t('review.split') }} <KeyCap class="key-hint" press="/" aria-hidden="true" />
    </button>
    <button @click="cards?.join()">
      {{ t('review.join') }} <KeyCap class="key-hint" press="+" aria-hidden="true" />
    </button>
  </PopMenu>
</template>
