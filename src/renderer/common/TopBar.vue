<script setup lang="ts">
import { useLookup } from '../words/lookup.ts'
import KeyButton from './KeyButton.vue'
import { switchTheme } from './theme.ts'
import { t } from './words.ts'

const lookup = useLookup()
</script>

<template>
  <header>
    <RouterLink class="brand" to="/" :title="t('window.allTournaments')"
      >Strike<span class="struck">out</span></RouterLink
    >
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
header {
  display: flex;
  flex: none;
  flex-wrap: wrap;
  align-items: center;
  gap: 0 0.3rem;
  min-height: 3.2rem;
  padding-inline: 1.25rem 0.8rem;
  border-bottom: 1px solid var(--edge);
  background: var(--paper);
}

.brand {
  margin-right: 0.7rem;
  color: inherit;
  font: 1.7rem var(--hand);
  text-decoration: none;
}

.brand .struck {
  color: inherit;
  animation: none;
}
</style>
