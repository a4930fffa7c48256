<script setup lang="ts">
import { computed } from 'vue'
import type { FoggleSetup, SeatOptions } from '../../../shared/round.ts'
import type { Rules } from '../../../shared/rules.ts'
import PlayerChip from '../../common/PlayerChip.vue'
import type { Player } from '../../common/players.ts'
import { t } from '../../common/words.ts'
import { targetLine } from './drawing.ts'
import { seatedAt } from './sides.ts'

/** Goes round a grid and says what it is about: the target, each player's key, or who sits at which side. */
const props = defineProps<{ setup: FoggleSetup; rules: Rules; seats: (SeatOptions & { player: Player })[] }>()
const target = computed(() => targetLine(props.setup, props.rules))
const keyed = computed(() =>
  props.setup.game === 'own-key' ? props.seats.filter(({ key }) => key !== undefined) : [],
)
const sided = computed(() => (props.setup.game === 'lure' ? props.seats.filter(({ side }) => side) : []))
</script>

<template>
  <div class="frame">
    <p v-if="target" class="target">{{ target }}</p>
    <ul v-if="keyed.length > 0" class="row keys" :aria-label="t('foggleScreens.keys')">
      <li v-for="{ player, key } in keyed" :key="player.id">
        <PlayerChip :player :brief="keyed.length > 4" /> <strong>{{ key }}</strong>
      </li>
    </ul>
    <div class="table">
      <div class="grid"><slot /></div>
      <p v-for="{ player, side } in sided" :key="player.id" class="side" :class="side" :style="player.colour">
        {{ player.name }}<span v-if="side" class="unseen">{{ ` ${seatedAt[side]}` }}</span>
      </p>
    </div>
  </div>
</template>

<style scoped>
.frame {
  container-type: inline-size;
  display: grid;
  gap: 0.3rem;
}

.target {
  font: 400 max(1.4rem, 8cqw) / 1 var(--hand);
  text-align: center;
}

.keys {
  justify-content: center;
  gap: 0 0.9em;
  font-size: max(0.95rem, 4cqw);
}

.table {
  display: grid;
  grid-template: '. top .' auto 'left grid right' auto '. bottom .' auto / auto minmax(0, 1fr) auto;
}

.grid {
  grid-area: grid;
}

.side {
  position: relative;
  contain: inline-size;
  margin: 3px 8%;
  overflow: hidden;
  border-radius: 1em;
  background: var(--player);
  color: var(--paper);
  font-size: max(0.8rem, 4cqw);
  font-weight: 800;
  text-align: center;
  text-overflow: ellipsis;
  white-space: nowrap;
}

.top {
  grid-area: top;
}

.bottom {
  grid-area: bottom;
}

.left,
.right {
  grid-area: right;
  margin: 7cqw 3px;
  writing-mode: vertical-rl;
}

.left {
  grid-area: left;
  rotate: 180deg;
}
</style>
