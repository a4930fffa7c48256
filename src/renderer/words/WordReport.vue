<script setup lang="ts">
import { computed } from 'vue'
import { api, ask, asQuery } from '../common/api.ts'
import { useLive } from '../common/live.ts'
import { say, t } from '../common/words.ts'

const props = defineProps<{ word: string; place: { tournamentId?: number; tableId?: number } }>()
const { data: report, error } = useLive(
  () => props.word,
  (word) => ask(api.lookup.$get({ query: { word, ...asQuery(props.place) } })),
)
const rulings = {
  allow: {
    round: t('words.allowedInRound'),
    tournament: t('words.allowedInTournament'),
    house: t('words.allowedByHouse'),
  },
  refuse: {
    round: t('words.refusedInRound'),
    tournament: t('words.refusedInTournament'),
    house: t('words.refusedByHouse'),
  },
}
const partsOfSpeech = {
  noun: t('words.noun'),
  verb: t('words.verb'),
  adjective: t('words.adjective'),
  adverb: t('words.adverb'),
}
const definitions = computed(() => report.value?.definitions.slice(0, 5) ?? [])
</script>

<template>
  <p v-if="error" class="warning">{{ say(error) }}</p>
  <div v-else-if="report" class="stack">
    <p class="answer">
      <span v-if="report.proper" class="written word">{{ report.proper }}</span>
      <strong :class="report.valid ? 'good' : 'bad'">{{
        t(report.valid ? 'words.isIn' : 'words.isNotIn', { dictionary: report.title })
      }}</strong>
      {{ report.cause && say(report.cause) }}
    </p>
    <p v-if="report.ruling" class="warning">
      {{ rulings[report.ruling.decision][report.ruling.scope] }}
      {{ report.ruling.note }}
    </p>
    <ul v-if="report.others.length > 0" class="row" :aria-label="t('words.otherDictionaries')">
      <li
        v-for="({ label, valid }, index) in report.others"
        :key="index"
        class="other"
        :class="valid ? 'good' : 'hint'"
      >
        {{ valid ? '✓' : '✗' }} {{ label }}
      </li>
    </ul>
    <ul class="definitions" :aria-label="t('words.definitions')">
      <li v-for="(definition, index) in definitions" :key="index">
        <strong>{{ definition.word }}</strong>
        <em v-if="definition.partOfSpeech" class="hint">{{ partsOfSpeech[definition.partOfSpeech] }}</em>
        {{ definition.text }}
      </li>
      <li v-if="report.baseForms.length > 0">
        {{ t('dictionary.formOf', { baseForms: report.baseForms }) }}
      </li>
      <li v-else-if="definitions.length === 0" class="hint">{{ t('words.noDefinition') }}</li>
    </ul>
  </div>
</template>

<style scoped>
.answer {
  font-size: 1.1rem;
}

.written {
  margin-right: 0.4em;
  font-size: 1.3rem;
}

.row {
  gap: 0.3rem;
}

.other {
  padding: 0.05rem 0.5rem;
  border-radius: 1rem;
  background: var(--paper-shade);
  font-size: 0.85rem;
}

.definitions li {
  padding-block: 0.2rem;
  border-top: 1px solid var(--rule);
}

em {
  margin-left: 0.35em;
}
</style>
