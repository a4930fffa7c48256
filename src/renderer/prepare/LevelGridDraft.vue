<script setup lang="ts">
import { computed, ref, watch } from 'vue'
import type { Prepared } from '../../main/referee/worksheets/prepare.ts'
import type { FoggleGame } from '../../shared/games/names.ts'
import { gameOf } from '../../shared/games/registry.ts'
import { resolveRules, type Rules } from '../../shared/rules.ts'
import { api, ask } from '../common/api.ts'
import ChoiceGroup from '../common/ChoiceGroup.vue'
import { say, t } from '../common/words.ts'
import { signsField } from '../setup/rule-fields.ts'
import { useDiceDraft } from './draft.ts'
import DraftPanel from './DraftPanel.vue'
import type { DraftTerms } from './terms.ts'

const props = defineProps<{ terms: DraftTerms }>()
const emit = defineEmits<{ prepared: [prepared: Prepared | undefined] }>()
const foggle = gameOf('foggle')

/** The games that set the whole class one task. */
const games: FoggleGame[] = ['key-number', 'zero', 'longest-row', 'snail']
const game = ref((props.terms.game as FoggleGame | undefined) ?? 'key-number')
const signs = ref<Rules['signs']>(props.terms.options.signs ?? '+-x/')
const solutions = ref(props.terms.game && !games.includes(game.value) ? 2 : 10)
const options = computed(() => ({ ...props.terms.options, signs: signs.value }))
const labelOf = (game: FoggleGame): string =>
  say(foggle.introduce({ game, rules: resolveRules(game), edition: props.terms.edition }).label)

/** These have no bearing on what a solution is, so a change to them keeps the grid. */
const scoring = [
  'seconds',
  'timed',
  'correctPoints',
  'wrongPoints',
  'mostPoints',
  'mostWhenTied',
  'sharedCancel',
]

const { dice, problem, isBusy, draw } = useDiceDraft(
  () => ({
    game: game.value,
    solutions: solutions.value,
    options: Object.fromEntries(Object.entries(options.value).filter(([rule]) => !scoring.includes(rule))),
  }),
  (json) => ask(api.worksheets.grid.$post({ json })),
)
watch(dice, (made) =>
  emit('prepared', made && { dice: foggle.fieldsOf(made.setup), options: { signs: signs.value } }),
)
</script>

<template>
  <DraftPanel
    :faces="dice?.setup.grid"
    :size="4"
    :action="t('prepare.makeGrid')"
    :is-busy
    :problem
    @draw="draw"
  >
    <label v-if="!terms.game" class="field">
      <span>{{ t('prepare.task') }}</span>
      <select v-model="game">
        <option v-for="name in games" :key="name" :value="name">{{ labelOf(name) }}</option>
      </select>
    </label>
    <ChoiceGroup v-model="signs" :label="signsField.label" :choices="signsField.choices!" />
    <label class="field">
      <span>{{ t('prepare.solutionsWanted') }}</span>
      <input v-model="solutions" type="number" min="1" max="999" @keydown.enter.prevent="draw" />
    </label>
    <template #about>
      <template v-if="dice">
        <h2>{{ say(foggle.describe({ setup: dice.setup, rules: resolveRules(game, options) })) }}</h2>
        <p>
          {{ t(dice.complete ? 'prepare.hasSolutions' : 'prepare.hasAtLeast', { count: dice.solutions }) }}
        </p>
      </template>
      <p v-else class="hint">{{ t('prepare.aboutGrid') }}</p>
    </template>
  </DraftPanel>
</template>
