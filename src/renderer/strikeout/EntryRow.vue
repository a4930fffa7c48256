<script setup lang="ts">
import { computed } from 'vue'
import { isFault, isStruckOut, shownText, type JudgedEntry } from '../../shared/verdicts/verdict.ts'
import InkCrop from '../common/InkCrop.vue'
import PlayerChip from '../common/PlayerChip.vue'
import { t } from '../common/words.ts'
import WrappingText from '../common/WrappingText.vue'
import { useScreens } from '../games/registry.ts'
import { useEntries } from '../play/entries.ts'
import { useTournament } from '../play/tournament.ts'
import { reasonOf } from './verdicts.ts'

const props = defineProps<{ entry: JudgedEntry; isSelected: boolean; isAlike: boolean }>()
const { entryKind, playerOf } = useTournament()
const { sources } = useEntries()
const screens = useScreens()

const isStruck = computed(() => isStruckOut(props.entry))
const ink = computed(() => {
  const { sheet, entry } = sources.value.get(props.entry.id) ?? {}
  return !isStruck.value && sheet?.photo && entry?.box ? { photo: sheet.photo, box: entry.box } : undefined
})
const others = computed(() => (props.entry.verdict === 'shared' ? (props.entry.sharedWith ?? []) : []))
const showsReason = computed(() => !['scored', 'shared'].includes(props.entry.verdict))
</script>

<template>
  <li
    :class="[entry.verdict, { selected: isSelected, alike: isAlike, long: screens.longEntries }]"
    :aria-current="isSelected"
    :data-entry="entry.id"
  >
    <span class="text">
      <span
        class="written"
        :class="[entryKind, { struck: isStruck, bad: isFault(entry) && !entry.unchecked }]"
        ><WrappingText :text="shownText(entry) || '…'"
      /></span>
      <span v-if="entry.ruled" class="ruled">{{
        entry.ruled === 'allow' ? t('strikeout.allowed') : t('strikeout.refused')
      }}</span>
    </span>
    <InkCrop v-if="ink" class="ink" v-bind="ink" />
    <span v-if="others.length > 0" class="others">
      <span class="unseen">{{ t('strikeout.alsoFoundBy') }}</span>
      <PlayerChip v-for="id in others.slice(0, 4)" :key="id" :player="playerOf(id)" brief />
      <span v-if="others.length > 4" class="hint">+{{ others.length - 4 }}</span>
    </span>
    <strong v-else class="points" :class="{ bad: entry.points < 0 }">{{
      entry.verdict === 'unsure' ? '?' : entry.points ? t('strikeout.score', { points: entry.points }) : ''
    }}</strong>
    <span v-if="showsReason" class="reason hint"><WrappingText :text="reasonOf(entry)" /></span>
  </li>
</template>

<style scoped>
li {
  position: relative;
  display: grid;
  grid-template: 'text ink end' minmax(1.7rem, auto) / minmax(0, 1fr) auto auto;
  align-items: center;
  column-gap: 0.3rem;
  padding-inline: 0.7rem;
  border-bottom: 1px solid var(--rule);
  scroll-margin: 6rem 0 1rem;
  cursor: pointer;
  user-select: none;
}

.text {
  grid-area: text;
  font-size: 1.2rem;
  line-height: 1.15;
}

.long .text {
  font-size: 1.05rem;
}

.struck {
  padding-inline: 0.15em;
  margin-inline: -0.15em;
}

.ink {
  grid-area: ink;
  width: 5rem;
  height: 1.55rem;
}

.long .ink {
  grid-area: 2 / 1 / auto / -1;
  justify-self: start;
  max-width: 100%;
  width: auto;
  height: 1.7rem;
  margin-bottom: 0.15rem;
}

.others,
.points {
  grid-area: end;
  min-width: 1.1rem;
  text-align: right;
  white-space: nowrap;
}

.others {
  display: flex;
  gap: 2px;
}

.reason {
  grid-column: 1 / -1;
  padding-bottom: 0.15rem;
  font-size: 0.8rem;
  line-height: 1.15;
}

.ruled {
  margin-left: 0.3em;
  color: var(--accent);
  font-size: 0.75rem;
  font-weight: 800;
}

.unsure {
  box-shadow: inset 4px 0 var(--amber);
}

.alike {
  background: var(--marker);
}

.selected,
.chosen {
  outline: 2px dotted var(--accent);
  outline-offset: -2px;
}

.chosen {
  outline-style: solid;
}
</style>
