<script setup lang="ts">
import { computed, ref, useTemplateRef, watch, watchEffect } from 'vue'
import type { JudgedEntry } from '../../shared/verdicts/verdict.ts'
import { useJustShown } from '../common/glance.ts'
import KeyButton from '../common/KeyButton.vue'
import NextBar from '../common/NextBar.vue'
import { t } from '../common/words.ts'
import { useScreens } from '../games/registry.ts'
import { diceInDoubt, photosAt } from '../play/next-move.ts'
import { useNextStep } from '../play/next-step.ts'
import NextButton from '../play/NextButton.vue'
import { useEntries } from '../play/entries.ts'
import { useTable } from '../play/table.ts'
import { usePlace } from '../play/place.ts'
import RoundProblem from '../play/RoundProblem.vue'
import SheetWarnings from '../sheets/SheetWarnings.vue'
import ChallengeDialog from '../strikeout/ChallengeDialog.vue'
import { isAnswered } from './cards.ts'
import CardTools from './CardTools.vue'
import EntryCards from './EntryCards.vue'
import { useReviewPage } from './page.ts'
import { cardShapes, gridOf, useRoomIn } from './page-size.ts'
import SheetDialog from './SheetDialog.vue'

const { pathTo } = usePlace()
const { table } = useTable()
const { verdicts, sources, isUnsure } = useEntries()
const screens = useScreens()
const cards = useTemplateRef<InstanceType<typeof EntryCards>>('cards')
const room = useRoomIn(useTemplateRef<HTMLElement>('area'))
const fullGrid = computed(() => gridOf(room, screens.value.longEntries ? cardShapes.long : cardShapes.small))
const { goOn } = useNextStep()
const { entries, rest, turn } = useReviewPage(() => fullGrid.value.capacity)
/** Starts the cards afresh. */
const page = ref(0)
const openSheetId = ref<number>()
const sheet = computed(() => sources.value.get(cards.value?.current?.id ?? 0)?.sheet)
const isReading = computed(
  () => table.value && !table.value.problem && photosAt(table.value, 'waiting').length > 0,
)

/** A few words are shown large. Once a page has been small it stays so, or its cards would jump under the pointer. */
const smallPage = ref<number>()
const isLarge = computed(() => !screens.value.longEntries && smallPage.value !== page.value)
const grid = computed(() => (isLarge.value ? gridOf(room, cardShapes.large) : fullGrid.value))
watchEffect(() => {
  const count = entries.value.length
  if (count > grid.value.capacity || (count > 0 && isReading.value)) smallPage.value = page.value
})

const asksAboutDice = computed(
  () => table.value && (table.value.trayQuestion ?? diceInDoubt(table.value) > 0),
)

function turnPage(): void {
  turn()
  page.value++
}

watch(
  () => table.value?.checkEverything,
  (everything) => everything === false && turnPage(),
)
watch(
  () => entries.value.length === 0,
  (isEmpty) => isEmpty && page.value++,
)

const isJustShown = useJustShown(
  () =>
    `${page.value} ${entries.value.map(({ id, claim, answeredBy }) => [id, answeredBy ? '' : claim?.text])}`,
)

/** It is known what these say, and that makes no sense to the judge. Accepting them again would settle nothing. */
const senseless = computed(() => entries.value.filter((entry) => isAnswered(entry) && isUnsure(entry)))
const ruling = ref<JudgedEntry>()

let isAccepting = false
async function accept(): Promise<void> {
  if (isAccepting) return
  isAccepting = true
  if (await cards.value?.acceptRest()) {
    turnPage()
    await goOn()
  }
  isAccepting = false
}

const pageButton = computed((): { label: string; act?: () => unknown } => {
  const count = cards.value?.open.filter(({ id }) => !senseless.value.some((entry) => entry.id === id)).length
  if (count) return { label: t('review.accept', { count }), act: accept }
  if (cards.value?.undecided.length) return { label: t('review.chooseFirst') }
  const [first] = senseless.value
  return first
    ? { label: t('review.ruleOnIt'), act: () => (ruling.value = verdicts.value.get(first.id)) }
    : { label: t('review.goOn'), act: accept }
})
</script>

<template>
  <main class="screen stack">
    <RoundProblem />
    <SheetWarnings />
    <component :is="screens.DiceDoubts" v-if="screens.DiceDoubts"
      ><RouterLink :to="pathTo('board')">{{ t('play.wholePhoto') }}</RouterLink></component
    >
    <component :is="screens.DiceQuestion" v-if="screens.DiceQuestion" />
    <div v-if="entries.length > 0" class="row head">
      <h1>{{ t('review.heading') }}</h1>
      <p class="hint grow">{{ t('review.howTo') }}</p>
      <p v-if="rest > 0" class="hint">{{ t('review.moreAfter', { count: rest }) }}</p>
    </div>
    <div
      ref="area"
      class="area"
      :class="{ large: isLarge }"
      :style="{ '--card-height': `${grid.cardHeight(entries.length)}px` }"
    >
      <EntryCards v-if="entries.length > 0" ref="cards" :key="page" :entries :columns="grid.columns" />
      <h1 v-else-if="!asksAboutDice" class="nothing">
        {{ isReading ? t('review.stillReading') : t('review.nothingToCheck') }}
      </h1>
    </div>
  </main>
  <NextBar>
    <template v-if="entries.length > 0">
      <CardTools :cards>
        <KeyButton v-if="sheet" press="0" @act="openSheetId = sheet.id">{{
          sheet.photo ? t('review.itsPhoto') : t('review.itsList')
        }}</KeyButton>
      </CardTools>
    </template>
    <template #next>
      <KeyButton
        v-if="entries.length > 0"
        class="primary"
        press="Enter"
        :disabled="isJustShown || !pageButton.act"
        @act="pageButton.act?.()"
        >{{ pageButton.label }}</KeyButton
      >
      <NextButton v-else step="review" />
    </template>
  </NextBar>
  <ChallengeDialog v-if="ruling" :entry="ruling" @correct="ruling = undefined" @close="ruling = undefined" />
  <SheetDialog v-if="openSheetId" :sheet-id="openSheetId" @close="openSheetId = undefined" />
</template>

<style scoped>
main {
  padding-block: 0.6rem 0.8rem;
}

.head {
  min-height: 2rem;
}

h1 {
  margin-right: 0.6rem;
  font-size: 1.7rem;
}

.area {
  flex: 1;
  min-height: 0;
}

.large :deep(.card) {
  zoom: 1.3;
}

.nothing {
  margin-top: 20vh;
  color: var(--pencil);
  font-size: 2.5rem;
  text-align: center;
}
</style>
