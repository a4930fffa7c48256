<script setup lang="ts">
import { useLookup } from '../words/lookup.ts'
import BrandName from './BrandName.vue'
import KeyButton from './KeyButton.vue'
import { switchTheme } from './theme.ts'
import { t } from './words.ts'

const lookup = useLookup()
</script>

<template>
  <header class="top-bar">
    <RouterLink class="home" to="/" :title="t('window.allTournaments')"><BrandName /></RouterLink>
    <slot><span class="grow" /></slot>
    <KeyButton class="quiet small" press="Mod+k" @act="lookup.isOpen = true">{{
      t('window.lookUp')
    }}</KeyButton>
    <button
      class="quiet small"
      :aria-label="t('window.switchTheme')"
      :title="t('window.theme')"
      @click="switchTheme"
    >
      <svg viewBox="0 0 16 16" width="16" aria-hidden="true">
        <circle cx="8" cy="8" r="6.5" fill="none" stroke="currentColor" stroke-width="1.5" />
        <path d="M8 1.5a6.5 6.5 0 0 1 0 13z" fill="currentColor" />
      </svg>
    </button>
  </header>
</template>

<style scoped>
.home {
  margin-right: 0.7rem;
  color: inherit;
  text-decoration: none;
}
</style>
