<script setup lang="ts">
import { computed, reactive, ref } from 'vue'
import type { AnswerView, ExploreView, Meaning } from '../../main/referee/explore/explore.ts'
import { showFace } from '../../shared/games/boggle/dice.ts'
import DiceTray from '../common/DiceTray.vue'
import { say, t, words } from '../common/words.ts'
import AnswerCard from './AnswerCard.vue'
import { countOf, filtered, pathThrough, type Filter } from './filter.ts'

/** Every answer on a table's dice. It asks for nothing itself, so that the window and the phones can both show it. */
const props = defineProps<{ view: ExploreView; define: (word: string) => Promise<Meaning> }>()

const filter = reactive<Filter>({})
const groups = computed(() => filtered(props.view, filter))
const hasWords = computed(() => typeof props.view.faces[0] === 'string')
const players = computed(() =>
  [...props.view.players].sort((a, b) => a.name.localeCompare(b.name, words.locale, { numeric: true })),
)

// By key, since a correction brings a new view.
const keyOf = ({ text, paths }: AnswerView): string => `${text} ${paths[0]}`
const chosenKey = ref<string>()
const chosen = computed(() =>
  groups.value.flatMap(({ answers }) => answers).find((answer) => keyOf(answer) === chosenKey.value),
)
const isTicked = ({ isFound, finderIds }: AnswerView): boolean =>
  props.view.viewerId ? finderIds.length > 0 : isFound

const tally = computed(() => {
  const [shown, all] = [countOf(groups.value), countOf(props.view.groups)]
  if (shown === all) return t(hasWords.value ? 'explore.words' : 'explore.solutions', { count: all })
  return t(hasWords.value ? 'explore.wordsOf' : 'explore.solutionsOf', { shown, all })
})

const faceOf = (die: number): string => showFace(String(props.view.faces[die]))
function nameOfDie(die: number): string {
  const size = Math.sqrt(props.view.faces.length)
  return t('explore.dieAt', { face: faceOf(die), row: Math.floor(die / size) + 1, column: (die % size) + 1 })
}
</script>

<template>
  <div class="explorer">
    <div class="side">
      <DiceTray
        :faces="view.faces"
        :path="chosen && pathThrough(chosen, filter.die)"
        :traced="hasWords"
        :marked="filter.die === undefined ? [] : [filter.die]"
      >
        <template #die="{ index }">
          <button
            class="face"
            :aria-label="nameOfDie(index)"
            :aria-pressed="filter.die === index"
            @click="filter.die = filter.die === index ? undefined : index"
          >
            {{ faceOf(index) }}
          </button>
        </template>
      </DiceTray>
      <div class="card" role="status" tabindex="0">
        <AnswerCard v-if="chosen" :answer="chosen" :view :define />
        <p v-else class="hint">{{ t(hasWords ? 'explore.aboutWords' : 'explore.aboutSolutions') }}</p>
      </div>
    </div>
    <div class="answers">
      <div class="row">
        <select v-model="filter.missedBy" :aria-label="t('explore.show')">
          <option :value="undefined">{{ t('explore.everything') }}</option>
          <option value="everyone">{{ t('explore.nobodyFound') }}</option>
          <option v-for="{ id, name } in players" :key="id" :value="id">
            {{ view.viewerId ? t('explore.youMissed') : t('explore.missedBy', { name }) }}
          </option>
        </select>
        <button v-if="filter.die !== undefined" :title="t('explore.anyDie')" @click="filter.die = undefined">
          {{ t('explore.withDie', { face: faceOf(filter.die) }) }} ✕
        </button>
        <p class="hint" aria-live="polite">{{ tally }}</p>
        <p v-if="!view.isComplete" class="hint">{{ t('explore.mayBeMore') }}</p>
      </div>
      <section v-for="({ title, answers }, index) in groups" :key="index">
        <h3>{{ say(title) }}</h3>
        <ul>
          <li v-for="answer in answers" :key="keyOf(answer)">
            <button
              class="answer written"
              :class="{ word: hasWords, rare: answer.isRare, found: isTicked(answer) }"
              :aria-pressed="answer === chosen"
              @click="chosenKey = keyOf(answer)"
            >
              {{ hasWords ? answer.text : t('rules.sum', { text: answer.text })
              }}<span v-if="isTicked(answer)" role="img" :aria-label="t('explore.found')">✓</span>
            </button>
          </li>
        </ul>
      </section>
      <p v-if="groups.length === 0">{{ t('explore.nothingHere') }}</p>
    </div>
  </div>
</template>

<style scoped>
.explorer {
  display: grid;
  grid-template: minmax(0, 1fr) / 19rem minmax(0, 1fr);
  gap: 1.5rem;
  min-height: 0;
}

.side {
  display: flex;
  flex-direction: column;
  gap: 0.6rem;
}

.card {
  min-height: 0;
  overflow-y: auto;
}

.answers {
  position: relative;
  padding: 3px;
  overflow-y: auto;
}

select {
  max-width: 100%;
}

.face {
  width: 100%;
  height: 100%;
  min-height: 0;
  padding: 0;
  border: 0;
  background: none;
  font-weight: inherit;
}

h3 {
  margin-top: 0.7rem;
  border-bottom: 1px solid var(--rule);
  color: var(--pencil);
}

ul {
  display: flex;
  flex-wrap: wrap;
  align-items: baseline;
}

li {
  max-width: 100%;
}

.answer {
  gap: 0.15em;
  min-height: 0;
  padding: 0.1rem 0.45rem;
  border-color: transparent;
  background: none;
  font-size: 1.1rem;
  white-space: normal;
}

.answer.word {
  font-size: 1.25rem;
  font-weight: 400;
}

.answer.rare {
  color: var(--pencil);
  font-size: 1.05rem;
}

.answer.found {
  color: var(--green);
}

.answer[aria-pressed='true'] {
  background: var(--marker);
}

/* On a phone the page scrolls, and the dice stay in view above the answers. */
@media (max-width: 44rem) {
  .explorer {
    display: block;
  }

  .side {
    position: sticky;
    top: 0;
    z-index: 1;
    display: grid;
    grid-template-columns: minmax(0, 1fr) minmax(0, 1fr);
    padding-block: 0.4rem;
    background: var(--paper);
  }

  .card {
    height: 0;
    min-height: 100%;
  }

  .answer {
    min-height: 2.5rem;
  }
}
</style>
