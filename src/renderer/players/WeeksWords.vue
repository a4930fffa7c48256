<script setup lang="ts">
import { computed, ref } from 'vue'
import type { ClassGlance } from '../../main/referee/records/class-record.ts'
import { t } from '../common/words.ts'
import { showRound } from './round-name.ts'

const props = defineProps<{ glance: ClassGlance }>()

const shown = ref(1)
const latestFirst = computed(() => props.glance.weeks.toReversed())
const chosen = ref<string>()
const namesOf = (ids: number[]): string[] =>
  props.glance.pupils.filter(({ id }) => ids.includes(id)).map(({ name }) => name)
</script>

<template>
  <section class="paper stack" :aria-label="t('progress.weeksWords')">
    <h2>{{ t('progress.weeksWords') }}</h2>
    <div v-for="week in latestFirst.slice(0, shown)" :key="week.id" class="stack week">
      <p v-if="glance.rounds.length > 1" class="hint">{{ showRound(week) }}</p>
      <ul class="row">
        <li v-for="{ text, finderIds } in week.words" :key="text">
          <button
            :aria-pressed="chosen === week.id + text"
            @click="chosen = chosen === week.id + text ? undefined : week.id + text"
          >
            <span class="written word">{{ text }}</span>
            <span class="hint">{{
              t('progress.someOf', { some: finderIds.length, all: week.presentIds.length })
            }}</span>
          </button>
        </li>
      </ul>
      <div role="status">
        <template
          v-for="{ text, finderIds } in week.words.filter(({ text }) => chosen === week.id + text)"
          :key="text"
        >
          <p v-if="finderIds.length > 0" class="good">
            {{ t('progress.foundByNames', { names: namesOf(finderIds) }) }}
          </p>
          <p v-if="finderIds.length < week.presentIds.length" class="hint">
            {{
              t('progress.missedByNames', {
                names: namesOf(week.presentIds.filter((id) => !finderIds.includes(id))),
              })
            }}
          </p>
        </template>
      </div>
    </div>
    <div class="row">
      <p v-if="!chosen" class="hint grow">{{ t('progress.chooseWord') }}</p>
      <button v-if="shown < latestFirst.length" class="small" @click="shown += 10">
        {{ t('progress.earlierFinds') }}
      </button>
    </div>
  </section>
</template>

<style scoped>
section,
.week {
  gap: 0.3rem;
}

li button {
  padding-block: 0.15rem;
}

.word {
  font-size: 1.15rem;
}

[aria-pressed='true'] {
  background: var(--marker);
}
</style>
