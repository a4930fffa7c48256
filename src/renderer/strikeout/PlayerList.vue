<script setup lang="ts">
import { computed } from 'vue'
import type { JudgedEntry, JudgedPlayer } from '../../shared/verdicts/verdict.ts'
import { counted, showNumber } from '../../shared/wording.ts'
import PlayerChip from '../common/PlayerChip.vue'
import { useScreens } from '../games/registry.ts'
import { usePlay } from '../play/play.ts'
import EntryRow from './EntryRow.vue'

const props = defineProps<{
  judged: JudgedPlayer
  isRevealed: boolean
  selected?: JudgedEntry
  chosenId?: number
}>()
const emit = defineEmits<{ point: [id: number | undefined]; choose: [id: number] }>()
const play = usePlay()
const screens = useScreens()
const player = computed(() => play.player(props.judged.id))
const team = computed(() => {
  const name = play.seats.find((seat) => seat.player.id === props.judged.id)?.team
  return play.table?.result?.teams?.find((each) => each.name === name)
})

/** Only a mouse that moves points, or scrolling by keyboard would hand the selection to whatever slid under it. */
function onMove({ movementX, movementY, pointerType }: PointerEvent, id: number): void {
  if (pointerType !== 'touch' && (movementX !== 0 || movementY !== 0)) emit('point', id)
}
</script>

<template>
  <section class="paper" :style="player.colour" :aria-label="player.name">
    <div class="head">
      <h2><PlayerChip :player /></h2>
      <strong v-if="isRevealed" class="score"
        ><span class="unseen">Points: </span>{{ showNumber(judged.score) }}</strong
      >
    </div>
    <div v-if="isRevealed" class="counts">
      <p v-if="team" class="hint">
        <strong>{{ team.name }}</strong>: {{ counted(team.score, 'point') }} at this table
      </p>
      <component :is="screens.Tally" :judged />
    </div>
    <ul @pointerleave="emit('point', undefined)">
      <EntryRow
        v-for="entry in judged.entries"
        :key="entry.id"
        :entry
        :is-selected="entry.id === selected?.id"
        :class="{ chosen: entry.id === chosenId }"
        :is-alike="entry.subject === selected?.subject || entry.id === selected?.repeatOf"
        @pointermove="onMove($event, entry.id)"
        @click="emit('choose', entry.id)"
      />
    </ul>
  </section>
</template>

<style scoped>
section {
  min-width: 0;
  padding: 0 0 0.8rem;
}

.head {
  position: sticky;
  top: -1rem;
  z-index: 1;
  display: flex;
  align-items: center;
  gap: 0.5rem;
  padding: 0.2rem 0.7rem;
  border-top: 5px solid var(--player);
  border-radius: var(--radius) var(--radius) 0 0;
  background: var(--player-wash);
}

h2 {
  flex: 1;
  min-width: 0;
}

.score {
  position: relative;
  font-size: 1.8rem;
  font-weight: 800;
}

.counts {
  padding: 0.3rem 0.7rem;
  border-bottom: 2px solid var(--edge);
}
</style>
