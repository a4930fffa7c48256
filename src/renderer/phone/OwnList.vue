<script setup lang="ts">
import { computed, ref, watch } from 'vue'
import type { OwnEntry, OwnResult } from '../../main/referee/phones/own-result.ts'
import type { Message } from '../../shared/messages/message.ts'
import { isFault, isStruckOut } from '../../shared/verdicts/verdict.ts'
import { say, t } from '../common/words.ts'
import WrappingText from '../common/WrappingText.vue'
import { request } from './laptop.ts'

const props = defineProps<{ result: OwnResult; noun: string; practicePrompt: Message }>()

const kinds = ['scored', 'shared', 'fault', 'other'] as const
function kindOf(entry: OwnEntry): (typeof kinds)[number] {
  if (entry.verdict === 'scored' || entry.verdict === 'shared') return entry.verdict
  return isFault(entry) && !entry.unchecked ? 'fault' : 'other'
}

/** What nobody looked at may be the reader's slip, so it is not put down to the writer. */
function whyOf(entry: OwnEntry): string {
  if (entry.verdict === 'unsure') return t('phone.stillToBeLookedAt')
  if (entry.unchecked && kindOf(entry) === 'other') return t('phone.mayBeMisread')
  return entry.verdict === 'scored' ? '' : say(entry.why)
}

const entries = computed(() =>
  [...props.result.entries].sort(
    (a, b) => kinds.indexOf(kindOf(a)) - kinds.indexOf(kindOf(b)) || b.points - a.points,
  ),
)

const missed = ref<string[]>([])
watch(
  () => JSON.stringify(props.result),
  async () => (missed.value = (await request<string[]>('GET', 'missed')).body ?? []),
  { immediate: true },
)
</script>

<template>
  <section class="paper stack" :aria-label="t('phone.yourList')">
    <h2 v-if="result.isAbsent">{{ say(result.roundName) }}</h2>
    <h2 v-else>{{ t('phone.roundScore', { round: result.roundName, count: result.score }) }}</h2>
    <p v-if="result.bonus" class="hint">{{ t('phone.includesBonus', { bonus: result.bonus }) }}</p>
    <p v-if="result.isAbsent" class="hint">{{ t('phone.nothingHandedIn') }}</p>
    <ul v-if="entries.length > 0">
      <li v-for="entry in entries" :key="entry.id">
        <span class="written" :class="[noun, { struck: isStruckOut(entry), bad: kindOf(entry) === 'fault' }]"
          ><WrappingText :text="entry.text || '…'"
        /></span>
        <span class="hint why">{{ whyOf(entry) }}</span>
        <strong v-if="entry.points" :class="entry.points < 0 ? 'bad' : 'good'">{{
          t('phone.change', { points: entry.points })
        }}</strong>
      </li>
    </ul>
    <template v-if="missed.length > 0">
      <h3>{{ say(practicePrompt) }}</h3>
      <ul class="row missed" :aria-label="t('phone.missed')">
        <li v-for="text in missed" :key="text" class="written" :class="noun">
          {{ t('rules.sum', { text }) }}
        </li>
      </ul>
    </template>
  </section>
</template>

<style scoped>
li {
  display: flex;
  flex-wrap: wrap;
  align-items: baseline;
  gap: 0 0.7rem;
  padding-block: 0.2rem;
  border-bottom: 1px solid var(--rule);
}

.written {
  font-size: 1.3rem;
}

.why {
  flex: 1 1 9rem;
}

.why:empty {
  flex-basis: 0;
}

.missed li {
  padding-inline: 0.6rem;
  border: 0;
  border-radius: 8px;
  background: var(--paper-shade);
}
</style>
