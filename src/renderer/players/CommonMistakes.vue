<script setup lang="ts">
import { computed } from 'vue'
import type { ClassGlance } from '../../main/referee/records/class-record.ts'
import { sum } from '../../shared/numbers.ts'
import { mistakeLabels } from '../../shared/progress/mistakes.ts'
import { say, t } from '../common/words.ts'
import { screensOf } from '../games/registry.ts'

/** Names stay folded away, so that it can be shown to the class. */
const props = defineProps<{ glance: ClassGlance }>()

const all = computed(() => props.glance.pupils.filter(({ rounds }) => rounds > 0).length)
const unchecked = computed(() => sum(props.glance.pupils.map((pupil) => pupil.unchecked)))
const namesOf = (ids: number[]): string[] =>
  props.glance.pupils.filter(({ id }) => ids.includes(id)).map(({ name }) => name)
</script>

<template>
  <section class="paper stack" :aria-label="t('progress.commonMistakes')">
    <h2>{{ t('progress.commonMistakes') }}</h2>
    <div v-for="{ kind, playerIds, examples } in glance.mistakes" :key="kind" class="kind">
      <div>
        <h3>{{ t(mistakeLabels[kind]) }}</h3>
        <details>
          <summary>
            {{ t('progress.someOf', { some: playerIds.length, all }) }}
            <progress :value="playerIds.length" :max="all" aria-hidden="true" />
          </summary>
          <p class="hint">{{ t('progress.list', { items: namesOf(playerIds) }) }}</p>
        </details>
      </div>
      <ul>
        <li v-for="{ text, why, players } in examples" :key="text">
          <span class="written" :class="screensOf(glance.family).entryClass">{{ text }}</span>
          <span class="hint">{{
            players > 1 ? t('progress.whyAndWriters', { why, players }) : say(why)
          }}</span>
        </li>
      </ul>
    </div>
    <p v-if="glance.mistakes.length === 0">{{ t('progress.noMistakes') }}</p>
    <p v-if="unchecked > 0" class="hint">{{ t('progress.uncheckedLeftOut', { count: unchecked }) }}</p>
  </section>
</template>

<style scoped>
.kind {
  display: grid;
  grid-template-columns: 17rem minmax(0, 1fr);
  gap: 1rem;
  padding-top: 0.5rem;
  border-top: 1px solid var(--rule);
}

progress {
  width: 7rem;
  margin-left: 0.4rem;
}

.written {
  margin-right: 0.6rem;
  font-size: 1.15rem;
}
</style>
