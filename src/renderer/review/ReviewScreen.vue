<script setup lang="ts">
import { computed, ref, useTemplateRef, watch } from 'vue'
import { counted, listOf } from '../../shared/wording.ts'
import { useJustShown } from '../common/glance.ts'
import KeyButton from '../common/KeyButton.vue'
import NextBar from '../common/NextBar.vue'
import { useNotices } from '../common/notices.ts'
import { say } from '../common/words.ts'
import { useScreens } from '../games/registry.ts'
import { useNextStep } from '../play/next-step.ts'
import { usePlay } from '../play/play.ts'
import RoundProblem from '../play/RoundProblem.vue'
import { isAnswered } from './cards.ts'
import CardTools from './CardTools.vue'
import CheckEverything from './CheckEverything.vue'
import EntryCards from './EntryCards.vue'
import OnBoardMark from './OnBoardMark.vue'
import { useReviewPage } from './page.ts'
import { usePageSize } from './page-size.ts'
import SheetDialog from './SheetDialog.vue'

const play = usePlay()
const screens = useScreens()
const cards = useTemplateRef<InstanceType<typeof EntryCards>>('cards')
const size = usePageSize(useTemplateRef<HTMLElement>('area'), {
  width: screens.value.longEntries ? 520 : 270,
  height: 160,
})
const nextStep = useNextStep()
const { entries, rest, turn } = useReviewPage(() => size.value.capacity)
/** Starts the cards afresh. */
const page = ref(0)
const openSheetId = ref<number>()
const sheet = computed(() => play.sources.get(cards.value?.current?.id ?? 0)?.sheet)
const open = computed(() => cards.value?.open.length ?? 0)
const isWaiting = computed(() => nextStep.isReading && nextStep.unfinished?.step === 'review')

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

let isAccepting = false
async function accept(): Promise<void> {
  if (isAccepting) return
  isAccepting = true
  if (await cards.value?.acceptRest()) {
    const stuck = entries.value
      .filter((entry) => isAnswered(entry) && play.isUnsure(entry))
      .map(({ text }) => `“${text}”`)
    const notices = useNotices()
    if (stuck.length > 0)
      notices.complain(`${listOf(stuck)} cannot be judged as written. Correct it, or drop it.`, 'stuck')
    else notices.mended('stuck')
    turnPage()
    await nextStep.go()
  }
  isAccepting = false
}
</script>

<template>
  <main class="screen stack">
    <RoundProblem />
    <component :is="screens.DiceQuestion" v-if="screens.DiceQuestion" />
    <div class="row head">
      <template v-if="entries.length > 0">
        <h1>Is this what they wrote?</h1>
        <p class="hint grow">
          <template v-if="play.game.usesDictionary"><OnBoardMark /> is on the board.</template>
          <template v-if="rest > 0"> {{ rest }} more after these.</template>
        </p>
      </template>
      <span v-else class="grow" />
      <CheckEverything @chosen="$event || turnPage()" />
      <KeyButton v-if="sheet" class="small" press="0" @act="openSheetId = sheet.id">{{
        sheet.photo ? 'Its photo' : 'Its list'
      }}</KeyButton>
    </div>
    <div ref="area" class="area" :style="{ '--card-height': `${size.cardHeight}px` }">
      <EntryCards v-if="entries.length > 0" ref="cards" :key="page" :entries :columns="size.columns" />
      <h1 v-else class="nothing">{{ nextStep.isReading ? 'Still reading…' : 'Nothing needs a look.' }}</h1>
    </div>
  </main>
  <NextBar>
    <template v-if="entries.length > 0">
      <span class="hint"><kbd>←</kbd> <kbd>→</kbd> move</span>
      <CardTools :cards />
    </template>
    <template #next>
      <KeyButton
        v-if="entries.length > 0"
        class="primary"
        press="Enter"
        :disabled="isJustShown"
        @act="accept"
        >{{ open > 0 ? `Accept ${counted(open, 'reading')}` : 'Go on' }}</KeyButton
      >
      <KeyButton v-else class="primary" press="Enter" :disabled="isWaiting" @act="nextStep.go">{{
        isWaiting ? say(play.game.terms.reckon) : nextStep.label
      }}</KeyButton>
    </template>
  </NextBar>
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
