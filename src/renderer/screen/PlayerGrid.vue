<script setup lang="ts">
import { computed } from 'vue'
import PlayerChip from '../common/PlayerChip.vue'
import type { Player } from '../common/players.ts'

/**
 * Fits any number of players into the room it is given. The slot is what follows each name.
 * Long names are cut short, unless `ems` says how wide a line must be.
 */
const props = defineProps<{ players: Player[]; perColumn: number; lit: number[]; ems?: number }>()

const shape = computed(() => {
  const columns = Math.ceil(props.players.length / props.perColumn)
  return {
    '--columns': columns,
    '--rows': Math.ceil(props.players.length / columns),
    '--ems': props.ems ?? 7.7,
  }
})
</script>

<template>
  <div class="room" :style="shape">
    <TransitionGroup tag="ul">
      <li
        v-for="player in players"
        :key="player.id"
        :style="player.colour"
        :class="{ lit: lit.includes(player.id) }"
      >
        <PlayerChip class="grow name" :player />
        <slot :player />
      </li>
    </TransitionGroup>
  </div>
</template>

<style scoped>
.room {
  container-type: size;
  flex: 1;
}

ul {
  display: grid;
  grid-auto-flow: column;
  grid-template: repeat(var(--rows), auto) / repeat(var(--columns), minmax(0, 1fr));
  gap: 0.1em 0.3em;
  font-size: min(2.3rem, 66cqh / var(--rows), 100cqw / var(--ems) / var(--columns));
  line-height: 1.4;
}

li {
  display: flex;
  align-items: center;
  gap: 0.3em;
  padding-inline: 0.25em;
  border-radius: 0.3em;
  font-variant-numeric: tabular-nums;
}

.name {
  font-family: var(--hand);
  font-weight: 400;
}

.lit {
  background: var(--player-wash);
}

.v-move {
  transition: transform 0.4s;
}
</style>
