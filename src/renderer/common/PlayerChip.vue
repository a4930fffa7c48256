<script setup lang="ts">
import type { Player } from './players.ts'

defineProps<{ player: Player; brief?: boolean }>()
</script>

<template>
  <span class="chip" :style="player.colour" :title="player.name">
    <span class="badge" aria-hidden="true" :data-initials="player.initials" />
    <span :class="brief ? 'unseen' : 'name'">{{ player.name }}</span>
  </span>
</template>

<style scoped>
.chip {
  position: relative;
  display: inline-flex;
  align-items: center;
  gap: 0.35em;
  min-width: 0;
  max-width: 100%;
  vertical-align: middle;
}

.badge {
  flex: none;
  min-width: 1.9em;
  padding-inline: 0.25em;
  border-radius: 1em;
  background: var(--player);
  color: var(--paper);
  font:
    800 0.65em/1.9 'Nunito Variable',
    sans-serif;
  text-align: center;
}

.badge::before {
  content: attr(data-initials);
}

.name {
  overflow: hidden;
  text-overflow: ellipsis;
  white-space: nowrap;
}
</style>
