<script setup lang="ts">
import type { Player } from '../common/players.ts'
import { t } from '../common/words.ts'

defineProps<{ winners: Player[]; isProvisional?: boolean }>()
</script>

<template>
  <div class="paper banner" :style="winners[0]?.colour">
    <svg viewBox="0 0 48 48" aria-hidden="true">
      <path d="M14 6h20v12a10 10 0 0 1-20 0z" fill="#f2c14e" />
      <path
        d="M14 6h20v12a10 10 0 0 1-20 0zM14 10H7c0 8 3 11 8 12M34 10h7c0 8-3 11-8 12M24 28v9M15 42h18l-2-5H17z"
        fill="none"
        stroke="currentColor"
        stroke-width="2"
        stroke-linejoin="round"
      />
    </svg>
    <div>
      <h1>
        {{
          t(isProvisional ? 'race.winsSoFar' : 'race.wins', {
            count: winners.length,
            names: winners.map(({ name }) => name),
          })
        }}
      </h1>
      <p><slot /></p>
    </div>
  </div>
</template>

<style scoped>
.banner {
  display: flex;
  align-items: center;
  justify-content: center;
  gap: 1.5em;
  padding-block: 0.7em;
  border: 3px solid var(--player);
  background: var(--player-wash);
}

h1 {
  font-size: 3.6em;
  line-height: 1;
}

svg {
  flex: none;
  width: 5.5em;
  animation: lift 0.7s ease-out;
}

@keyframes lift {
  from {
    rotate: -25deg;
    scale: 0.3;
  }
}
</style>
