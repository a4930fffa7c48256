<script setup lang="ts">
import { computed, ref, useTemplateRef } from 'vue'
import type { RulingScope } from '../../main/ledger/rows.ts'
import type { Decision } from '../../shared/round.ts'
import { canBeAllowed, type JudgedEntry } from '../../shared/verdicts/verdict.ts'
import { listOf } from '../../shared/wording.ts'
import AppDialog from '../common/AppDialog.vue'
import ChoiceGroup from '../common/ChoiceGroup.vue'
import KeyButton from '../common/KeyButton.vue'
import type { Binding } from '../common/keys.ts'
import { usePlay } from '../play/play.ts'
import WordReport from '../words/WordReport.vue'
import EntryFacts from './EntryFacts.vue'
import RoundTray from './RoundTray.vue'
import { rule } from './rule.ts'

const props = defineProps<{ entry: JudgedEntry }>()
const emit = defineEmits<{ close: []; correct: [] }>()
const play = usePlay()
const scope = ref<RulingScope>('round')
const note = ref('')
const noteField = useTemplateRef<HTMLInputElement>('noteField')

const writers = computed(() => {
  const players = play.table?.result?.players ?? []
  return players
    .filter(({ entries }) => entries.some(({ subject }) => subject === props.entry.subject))
    .map(({ name }) => name)
})
const cannotCount = computed(() => !canBeAllowed(props.entry))
/** Text that is certain but makes no sense is unsure too, and is there to be ruled on. */
const isUnsure = computed(() =>
  ['unsure-reading', 'maybe-crossed-out', 'unconfirmed-fault'].includes(props.entry.reason.code),
)

async function decide(decision: Decision): Promise<void> {
  if (await rule(props.entry, { decision, scope: scope.value, note: note.value })) emit('close')
}

const scopeKeys: Record<string, RulingScope> = { 1: 'round', 2: 'tournament', 3: 'house' }
const keys: Binding = (key) => {
  if (key === 'n') return () => noteField.value?.focus()
  const chosen = play.game.usesDictionary ? scopeKeys[key] : undefined
  return chosen && (() => (scope.value = chosen))
}
</script>

<template>
  <AppDialog title="A challenge" width="56rem" :keys @close="emit('close')">
    <div class="evidence">
      <RoundTray :path="entry.path" />
      <div class="stack">
        <EntryFacts :entry />
        <p class="hint">Written by {{ listOf(writers) }}.</p>
        <p v-if="entry.bracketed && entry.verdict === 'wrong'" class="warning">
          With brackets it is right: <strong>{{ entry.bracketed }}</strong>. Allowing it accepts them.
        </p>
        <WordReport
          v-if="play.game.usesDictionary && entry.subject"
          :word="entry.subject"
          :place="play.place"
        />
      </div>
    </div>
    <div class="row ruling">
      <ChoiceGroup
        v-if="play.game.usesDictionary"
        v-model="scope"
        label="The ruling holds (1, 2 or 3)"
        :choices="{ round: 'This round', tournament: 'This tournament', house: 'From now on' }"
      />
      <label class="field grow">
        <span>A note, if you like (N)</span>
        <input
          ref="noteField"
          v-model="note"
          maxlength="1000"
          @keydown.enter.prevent="noteField?.closest('dialog')?.focus()"
        />
      </label>
    </div>
    <div class="row">
      <KeyButton press="e" @act="emit('correct')">It says something else</KeyButton>
      <p class="hint grow">
        <template v-if="isUnsure">Settle what it says first.</template>
        <template v-else-if="cannotCount"
          >An allowed word must still be long enough and on the board.</template
        >
      </p>
      <KeyButton class="bad" press="r" :disabled="isUnsure" @act="decide('refuse')">Refuse</KeyButton>
      <KeyButton class="good" press="a" :disabled="isUnsure || cannotCount" @act="decide('allow')"
        >Allow</KeyButton
      >
    </div>
  </AppDialog>
</template>

<style scoped>
.evidence {
  display: grid;
  grid-template-columns: 16rem minmax(0, 1fr);
  align-items: start;
  gap: 1.5rem;
}

.ruling {
  align-items: end;
  padding-top: 0.6rem;
  border-top: 1px solid var(--edge);
}
</style>
