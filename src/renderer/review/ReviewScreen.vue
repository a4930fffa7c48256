<script setup lang="ts">
import { computed, ref, useTemplateRef, watch } from 'vue'
import { message } from '../../shared/messages/message.ts'
import type { JudgedEntry } from '../../shared/verdicts/verdict.ts'
import { useJustShown } from '../common/glance.ts'
import KeyButton from '../common/KeyButton.vue'
import NextBar from '../common/NextBar.vue'

import RichSentence from '../common/RichSentence.vue'
import { t } from '../common/words.ts'
import { useScreens } from '../games/registry.ts'
import { photosAt } from '../play/next-move.ts'
import { useNextStep } from '../play/next-step.ts'
import NextButton from '../play/NextButton.vue'
import { useEntries } from '../play/entries.ts'
import { useTable } from '../play/table.ts'
import { useTournament } from '../play/tournament.ts'
import RoundProblem from '../play/RoundProblem.vue'
import ChallengeDialog from '../strikeout/ChallengeDialog.vue'
import { isAnswered } from './cards.ts'
import CardTools from './CardTools.vue'
import CheckEverything from './CheckEverything.vue'
import EntryCards from './EntryCards.vue'
import OnBoardMark from './OnBoardMark.vue'
import { useReviewPage } from './page.ts'
import { usePageSize } from './page-size.ts'
import SheetDialog from './SheetDialog.vue'

const { game } = useTournament()
const { table } = useTable()
const { verdicts, sources, isUnsure } = useEntries()
const screens = useScreens()
const cards = useTemplateRef<InstanceType<typeof EntryCards>>('cards')
const size = usePageSize(useTemplateRef<HTMLElement>('area'), {
  width: screens.value.longEntries ? 520 : 270,
  height: 160,
})
const { goOn } = useNextStep()
const { entries, rest, turn } = useReviewPage(() => size.value.capacity)
/** Starts the cards afresh. */
const page = ref(0)
const openSheetId = ref<number>()
const sheet = computed(() => sources.value.get(cards.value?.current?.id ?? 0)?.sheet)
const isReading = computed(
  () => table.value && !table.value.problem && photosAt(table.value, 'waiting').length > 0,
)

function turnPage(): void {
  turn()
  page.value++
}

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
    <component :is="screens.DiceQuestion" v-if="screens.DiceQuestion" />
    <div class="row head">
      <template v-if="entries.length > 0">
        <h1>{{ t('review.heading') }}</h1>
        <p class="hint grow">
          <template v-if="game.usesDictionary"
            ><RichSentence :of="message('review.markMeans', { mark: '' })"
              ><template #mark><OnBoardMark /></template></RichSentence
          ></template>
          <template v-if="rest > 0"> {{ ' ' }}{{ t('review.moreAfter', { count: rest }) }}</template>
        </p>
      </template>
      <span v-else class="grow" />
      <CheckEverything @chosen="$event || turnPage()" />
      <KeyButton v-if="sheet" class="small" press="0" @act="openSheetId = sheet.id">{{
        sheet.photo ? t('review.itsPhoto') : t('review.itsList')
      }}</KeyButton>
    </div>
    <div ref="area" class="area" :style="{ '--card-height': `${size.cardHeight}px` }">
      <EntryCards v-if="entries.length > 0" ref="cards" :key="page" :entries :columns="size.columns" />
      <h1 v-else class="nothing">{{ isReading ? t('review.stillReading') : t('review.nothingToCheck') }}</h1>
    </div>
  </main>
  <NextBar>
    <template v-if="entries.length > 0">
      <span class="hint"><kbd>←</kbd> <kbd>→</kbd> {{ t('review.keysMove') }}</span>
      <CardTools :cards />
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

.nothing {
  margin-top: 20vh;
  color: var(--pencil);
  font-size: 2.5rem;
  text-align: center;
}
</style>
