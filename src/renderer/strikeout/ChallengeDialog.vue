<script setup lang="ts">
import { computed, ref, useTemplateRef } from 'vue'
import type { RulingScope } from '../../main/ledger/rows.ts'
import { message } from '../../shared/messages/message.ts'
import type { Decision } from '../../shared/round.ts'
import { canBeAllowed, needsMeaning, type JudgedEntry } from '../../shared/verdicts/verdict.ts'
import AppDialog from '../common/AppDialog.vue'
import ChoiceGroup from '../common/ChoiceGroup.vue'
import KeyButton from '../common/KeyButton.vue'
import type { Binding } from '../common/keys.ts'
import RichSentence from '../common/RichSentence.vue'
import { t } from '../common/words.ts'
import { useEntries } from '../play/entries.ts'
import { usePlace } from '../play/place.ts'
import { useTable } from '../play/table.ts'
import { useTournament } from '../play/tournament.ts'
import WordReport from '../words/WordReport.vue'
import EntryFacts from './EntryFacts.vue'
import RoundTray from './RoundTray.vue'
import { rule } from './rule.ts'

const props = defineProps<{ entry: JudgedEntry }>()
const emit = defineEmits<{ close: []; correct: [] }>()
const { game } = useTournament()
const { place } = usePlace()
const { table } = useTable()
const scope = ref<RulingScope>('round')
const note = ref('')
const meant = ref(useEntries().sources.value.get(props.entry.id)?.entry.meant ?? props.entry.text)
const noteField = useTemplateRef<HTMLInputElement>('noteField')

const writers = computed(() => {
  const players = table.value?.result?.players ?? []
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
  const hasMeaning = decision === 'allow' && needsMeaning(props.entry) && meant.value !== props.entry.text
  const ruling = {
    decision,
    scope: scope.value,
    note: note.value,
    meant: hasMeaning ? meant.value : undefined,
  }
  if (await rule(props.entry, ruling)) emit('close')
}

const scopeKeys: Record<string, RulingScope> = { 1: 'round', 2: 'tournament', 3: 'house' }
const keys: Binding = (key) => {
  if (key === 'n') return () => noteField.value?.focus()
  const chosen = game.value.usesDictionary ? scopeKeys[key] : undefined
  return chosen && (() => (scope.value = chosen))
}
</script>

<template>
  <AppDialog :title="t('strikeout.challenge')" width="56rem" :keys @close="emit('close')">
    <div class="evidence">
      <RoundTray :path="entry.path" />
      <div class="stack">
        <EntryFacts :entry />
        <p class="hint">{{ t('strikeout.writtenBy', { names: writers }) }}</p>
        <p v-if="entry.bracketed && entry.verdict === 'wrong'" class="warning">
          <RichSentence :of="message('strikeout.rightWithBrackets', { sum: entry.bracketed })"
            ><template #sum
              ><strong>{{ entry.bracketed }}</strong></template
            ></RichSentence
          >
        </p>
        <form v-if="needsMeaning(entry)" class="field" @submit.prevent="decide('allow')">
          <label class="field"
            ><span>{{ t('strikeout.meant') }}</span
            ><input v-model="meant" class="written" spellcheck="false"
          /></label>
          <p class="hint">{{ t('strikeout.meantHint') }}</p>
        </form>
        <WordReport v-if="game.usesDictionary && entry.subject" :word="entry.subject" :place />
      </div>
    </div>
    <div class="row ruling">
      <ChoiceGroup
        v-if="game.usesDictionary"
        v-model="scope"
        :label="t('strikeout.rulingHolds')"
        :choices="{
          round: t('strikeout.thisRound'),
          tournament: t('strikeout.thisTournament'),
          house: t('strikeout.fromNowOn'),
        }"
      />
      <label class="field grow">
        <span>{{ t('strikeout.note') }}</span>
        <input
          ref="noteField"
          v-model="note"
          maxlength="1000"
          @keydown.enter.prevent="noteField?.closest('dialog')?.focus()"
        />
      </label>
    </div>
    <div class="row">
      <KeyButton press="e" @act="emit('correct')">{{ t('strikeout.saysSomethingElse') }}</KeyButton>
      <p class="hint grow">
        <template v-if="isUnsure">{{ t('strikeout.settleFirst') }}</template>
        <template v-else-if="cannotCount">{{ t('strikeout.cannotCount') }}</template>
      </p>
      <KeyButton class="bad" press="r" :disabled="isUnsure" @act="decide('refuse')">{{
        t('strikeout.refuse')
      }}</KeyButton>
      <KeyButton class="good" press="a" :disabled="isUnsure || cannotCount" @act="decide('allow')">{{
        t('strikeout.allow')
      }}</KeyButton>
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
