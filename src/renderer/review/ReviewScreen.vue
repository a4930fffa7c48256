<script setup lang="ts">
import { computed, reactive, ref, useTemplateRef, watch } from 'vue'
import { count, listNames } from '../common/format.ts'
import KeyButton from '../common/KeyButton.vue'
import NextBar from '../common/NextBar.vue'
import { useNotices } from '../common/notices.ts'
import PlayerChip from '../common/PlayerChip.vue'
import { useScreens } from '../games/registry.ts'
import { usePlay } from '../play/play.ts'
import RoundProblem from '../play/RoundProblem.vue'
import CardTools from './CardTools.vue'
import EntryCards from './EntryCards.vue'
import { usePageSize } from './page-size.ts'
import SheetDialog from './SheetDialog.vue'

const play = usePlay()
const screens = useScreens()
const cards = useTemplateRef('cards')
const size = usePageSize(useTemplateRef<HTMLElement>('area'), {
  width: screens.value.longEntries ? 520 : 270,
  height: 160,
})
const isPhotoOpen = ref(false)

/** Entries answered on this page stay on it, so that nothing moves under the eye. */
const answered = reactive(new Set<number>())
const page = ref(0)
const sheet = computed(
  () =>
    play.sheets.find(({ entries }) => entries.some(({ id }) => answered.has(id))) ??
    play.sheets.find(({ entries }) => entries.some(play.isUnsure)),
)
const all = computed(
  () => sheet.value?.entries.filter((entry) => play.isUnsure(entry) || answered.has(entry.id)) ?? [],
)
const entries = computed(() => all.value.slice(0, size.value.capacity))
const open = computed(() => entries.value.filter(play.isUnsure).length)
const isReading = computed(
  () => !play.table?.problem && play.sheets.some(({ status }) => status === 'waiting'),
)

// An Enter meant for the screen before must not accept a page that nobody has seen yet.
const glanceMilliseconds = 400
const isJustShown = ref(true)
watch(
  [() => sheet.value?.id, page],
  (_, __, onCleanup) => {
    isJustShown.value = true
    const glance = setTimeout(() => (isJustShown.value = false), glanceMilliseconds)
    onCleanup(() => clearTimeout(glance))
  },
  { immediate: true },
)

let isAccepting = false
async function accept(): Promise<void> {
  if (isAccepting) return
  isAccepting = true
  for (const { id } of entries.value) answered.add(id)
  if (await cards.value?.acceptRest()) {
    const stuck = entries.value.filter(play.isUnsure).map(({ text }) => `“${text}”`)
    if (stuck.length > 0)
      useNotices().complain(`${listNames(stuck)} cannot be judged as written. Correct it, or drop it.`)
    answered.clear()
    page.value++
    if (play.unsureCount === 0 && !isReading.value)
      await play.go(play.pending.length > 0 ? 'sheets' : 'strikeout')
  }
  isAccepting = false
}
</script>

<template>
  <main class="screen stack">
    <RoundProblem />
    <component :is="screens.DiceQuestion" v-if="screens.DiceQuestion" />
    <div v-if="sheet" class="row">
      <h1><PlayerChip v-if="sheet.playerId" :player="play.player(sheet.playerId)" /></h1>
      <p class="grow">
        Check each reading against its ink.
        <span v-if="play.unsureCount > open" class="hint"
          >{{ play.unsureCount - open }} more after these.</span
        >
      </p>
      <KeyButton class="small" press="0" @act="isPhotoOpen = true">{{
        sheet.photo ? 'The photo' : 'The whole list'
      }}</KeyButton>
    </div>
    <div ref="area" class="area" :style="{ '--card-height': `${size.cardHeight}px` }">
      <EntryCards
        v-if="sheet"
        ref="cards"
        :key="`${sheet.id} ${page}`"
        :entries
        :columns="size.columns"
        @answered="answered.add($event)"
      />
      <h1 v-else class="nothing">{{ isReading ? 'Still reading…' : 'Nothing is unsure.' }}</h1>
    </div>
  </main>
  <NextBar>
    <template v-if="sheet">
      <span class="hint"><kbd>←</kbd> <kbd>→</kbd> move</span>
      <CardTools :cards />
    </template>
    <template #next>
      <KeyButton v-if="sheet" class="primary" press="Enter" :disabled="isJustShown" @act="accept">{{
        open > 0 ? `Accept ${count(open, 'reading')}` : 'Go on'
      }}</KeyButton>
      <KeyButton v-else class="primary" press="Enter" :disabled="isReading" @act="play.go('strikeout')">{{
        play.game.terms.reckon
      }}</KeyButton>
    </template>
  </NextBar>
  <SheetDialog v-if="isPhotoOpen && sheet" :sheet-id="sheet.id" @close="isPhotoOpen = false" />
</template>

<style scoped>
main {
  padding-block: 0.6rem 0.8rem;
}

h1 {
  max-width: 40%;
  margin-right: 0.6rem;
  font-size: 1.7rem;
}

.area {
  flex: 1;
  min-height: 0;
}

.nothing {
  max-width: none;
  margin-top: 20vh;
  color: var(--pencil);
  font-size: 2.5rem;
  text-align: center;
}
</style>
