<script setup lang="ts">
import { computed } from 'vue'
import { message } from '../../shared/messages/message.ts'
import type { JudgedEntry, JudgedPlayer } from '../../shared/verdicts/verdict.ts'
import PlayerChip from '../common/PlayerChip.vue'
import RichSentence from '../common/RichSentence.vue'
import { t } from '../common/words.ts'
import { useScreens } from '../games/registry.ts'
import { useTable } from '../play/table.ts'
import { useTournament } from '../play/tournament.ts'
import EntryRow from './EntryRow.vue'
import { isFolded } from './verdicts.ts'

const props = defineProps<{
  judged: JudgedPlayer
  isRevealed: boolean
  selected?: JudgedEntry
  chosenId?: number
  showsFaults: boolean
}>()
const emit = defineEmits<{ point: [id: number | undefined]; choose: [id: number]; fold: [] }>()
const { playerOf } = useTournament()
const { table, seats } = useTable()
const screens = useScreens()
const player = computed(() => playerOf(props.judged.id))
const team = computed(() => {
  const name = seats.value.find((seat) => seat.player.id === props.judged.id)?.team
  return table.value?.result?.teams?.find((each) => each.name === name)
})

const folded = computed(() => props.judged.entries.filter(isFolded))
const penalty = computed(() => folded.value.reduce((sum, { points }) => sum + points, 0))
/** The arrows, or a refusal, can take the choice among the faults. */
const isOpen = computed(() => props.showsFaults || folded.value.some(({ id }) => id === props.chosenId))

/** Only a mouse that moves points, or scrolling by keyboard would hand the selection to whatever slid under it. */
function onMove({ movementX, movementY, pointerType }: PointerEvent, id: number): void {
  if (pointerType !== 'touch' && (movementX !== 0 || movementY !== 0)) emit('point', id)
}
</script>

<template>
  <section class="paper" :style="player.colour" :aria-label="player.name">
    <div class="head">
      <h2><PlayerChip :player /></h2>
      <span v-if="isRevealed && judged.absent" class="hint">{{ t('race.absent') }}</span>
      <strong v-else-if="isRevealed" class="score"
        ><span class="unseen">{{ `${t('strikeout.points')} ` }}</span
        >{{ t('strikeout.score', { points: judged.score }) }}</strong
      >
    </div>
    <div v-if="isRevealed && (team || screens.Tally)" class="counts">
      <p v-if="team" class="hint">
        <RichSentence :of="message('strikeout.teamPoints', { team: team.name, count: team.score })"
          ><template #team
            ><strong>{{ team.name }}</strong></template
          ></RichSentence
        >
      </p>
      <component :is="screens.Tally" v-if="screens.Tally" :judged />
    </div>
    <ul @pointerleave="emit('point', undefined)">
      <template v-for="entry in judged.entries" :key="entry.id">
        <li
          v-if="entry === folded[0]"
          class="fold hint"
          :class="{ open: isOpen }"
          @pointermove="emit('point', undefined)"
          @click="emit('fold')"
        >
          <span class="grow">{{ t('strikeout.didNotCount', { count: folded.length }) }}</span>
          <strong v-if="penalty !== 0 && !isOpen && !screens.Tally" class="bad">{{
            t('strikeout.score', { points: penalty })
          }}</strong>
        </li>
        <EntryRow
          v-if="isOpen || !isFolded(entry)"
          :entry
          :is-selected="entry.id === selected?.id"
          :class="{ chosen: entry.id === chosenId }"
          :is-alike="entry.subject === selected?.subject || entry.id === selected?.repeatOf"
          @pointermove="onMove($event, entry.id)"
          @click="emit('choose', entry.id)"
        />
      </template>
    </ul>
    <p v-if="judged.entries.length === 0" class="hint empty">{{ t('strikeout.noSheet') }}</p>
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

.fold,
.empty {
  padding: 0.35rem 0.7rem 0.2rem;
}

.fold {
  display: flex;
  align-items: center;
  gap: 0.4rem;
  cursor: pointer;
  user-select: none;
}

.fold::before {
  border: 0.3em solid transparent;
  border-right: 0;
  border-left-color: currentColor;
  content: '';
}

.fold.open::before {
  rotate: 90deg;
}

.fold:hover {
  color: var(--accent);
}

.counts {
  padding: 0.3rem 0.7rem;
  border-bottom: 2px solid var(--edge);
}
</style>
