<script setup lang="ts">
import { computed } from 'vue'
import { isFault, shownText, verdictLabels, type JudgedEntry } from '../../shared/verdicts/verdict.ts'
import InkCrop from '../common/InkCrop.vue'
import { say, t } from '../common/words.ts'
import WrappingText from '../common/WrappingText.vue'
import { useEntries } from '../play/entries.ts'
import { useTournament } from '../play/tournament.ts'
import { reasonOf } from './verdicts.ts'

const props = defineProps<{ entry: JudgedEntry }>()
const { entryKind } = useTournament()
const { sources } = useEntries()
const source = computed(() => sources.value.get(props.entry.id))
</script>

<template>
  <div class="facts">
    <InkCrop
      v-if="source?.sheet.photo && source.entry.box"
      class="ink"
      :photo="source.sheet.photo"
      :box="source.entry.box"
    />
    <p class="written text" :class="entryKind"><WrappingText :text="shownText(entry)" /></p>
    <p>
      <strong :class="{ bad: isFault(entry), good: entry.verdict === 'scored' }"
        >{{ say(verdictLabels[entry.verdict]) }}.</strong
      >{{ ' ' }}<WrappingText :text="reasonOf(entry)" />
    </p>
    <p v-if="entry.unchecked" class="hint">
      {{ t('strikeout.uncheckedMeans') }}
    </p>
    <p v-if="source?.entry.answeredBy === 'writer'" class="hint">
      {{ t('strikeout.confirmedByPhone') }}
    </p>
    <ol v-if="entry.working?.length" class="hint working" :aria-label="t('strikeout.working')">
      <li v-for="(step, index) in entry.working" :key="index">{{ say(step) }}</li>
    </ol>
    <slot :player-id="source?.sheet.playerId" />
  </div>
</template>

<style scoped>
.facts {
  display: grid;
  gap: 0.2rem;
  font-size: 0.92rem;
}

.ink {
  width: 100%;
  height: 3.2rem;
}

.text {
  font-size: 1.5rem;
  line-height: 1.1;
}

.working {
  columns: 7rem;
  font-variant-numeric: tabular-nums;
}
</style>
