<script setup lang="ts">
import { computed, ref, watch } from 'vue'
import { needsMeaning, shownText } from '../../shared/verdicts/verdict.ts'
import KeyButton from '../common/KeyButton.vue'
import NextBar from '../common/NextBar.vue'
import { say, t } from '../common/words.ts'
import ExploreButton from '../explore/ExploreButton.vue'
import { useScreens } from '../games/registry.ts'
import { useNextStep } from '../play/next-step.ts'
import { useEntries } from '../play/entries.ts'
import { useTable } from '../play/table.ts'
import { useTournament } from '../play/tournament.ts'
import RoundProblem from '../play/RoundProblem.vue'
import CorrectDialog from '../review/CorrectDialog.vue'
import SheetDialog from '../review/SheetDialog.vue'
import ChallengeDialog from './ChallengeDialog.vue'
import CloseButton from './CloseButton.vue'
import EntryFacts from './EntryFacts.vue'
import PlayerList from './PlayerList.vue'
import RankedList from './RankedList.vue'
import RevealGate from './RevealGate.vue'
import RoundTray from './RoundTray.vue'
import { rule } from './rule.ts'
import { useSelection } from './selection.ts'
import { inListOrder, isFolded, oppositeRuling } from './verdicts.ts'

const mostSideBySide = 8

const { game, entryKind } = useTournament()
const { table, seated } = useTable()
const { verdicts, sources } = useEntries()
const screens = useScreens()
const { unfinished } = useNextStep()
/** Until then there are no totals, and a game master who plays is shown no answers. */
const isRevealed = computed(() => table.value?.reveal === 'over')
const isCrowd = computed(() => seated.value.length > mostSideBySide)
const lists = computed(() => {
  const players = table.value?.result?.players ?? []
  const ordered = players.map((player) => ({
    ...player,
    entries: inListOrder(player.entries, screens.value.sortsLists),
  }))
  return isCrowd.value && isRevealed.value
    ? ordered.sort((a, b) => Number(a.absent ?? 0) - Number(b.absent ?? 0) || b.score - a.score)
    : ordered
})
const { playerId, chosenId, pointedId, entry, choose } = useSelection(lists)
const shown = computed(() =>
  isCrowd.value ? lists.value.filter(({ id }) => id === (playerId.value ?? lists.value[0]?.id)) : lists.value,
)
const showsFaults = ref(false)
const hasFaults = computed(() => [...verdicts.value.values()].some(isFolded))
const missedPath = ref<number[]>()
const dialog = ref<'challenge' | 'correct' | 'sheet'>()
// The answer in a dialog may start the reveal, which takes the dialog away before it can close.
watch(
  () => table.value?.reveal,
  () => (dialog.value = undefined),
)
const sheetId = computed(() => entry.value && sources.value.get(entry.value.id)?.sheet.id)

const quickRuling = computed(() => {
  if (!entry.value || oppositeRuling(entry.value) === 'refuse') return t('strikeout.refuse')
  return entry.value.bracketed ? t('strikeout.acceptBrackets') : t('strikeout.allow')
})

function open(wanted: typeof dialog.value): void {
  choose(entry.value?.id)
  dialog.value = wanted
}

function fold(): void {
  // A chosen fault would keep its list open.
  if (entry.value && isFolded(entry.value)) choose(undefined)
  showsFaults.value = !showsFaults.value
}

function overrule(): void {
  // Allowing it needs the game master's word on what it was meant to be.
  if (entry.value && needsMeaning(entry.value) && oppositeRuling(entry.value) === 'allow')
    return open('challenge')
  choose(entry.value?.id)
  if (entry.value) void rule(entry.value, { decision: oppositeRuling(entry.value), scope: 'round' })
}
</script>

<template>
  <RevealGate :is-due="!unfinished && verdicts.size > 0">
    <main class="split">
      <h1 class="unseen">{{ say(game.terms.reckoning) }}</h1>
      <div
        v-if="table?.result"
        class="side stack"
        tabindex="0"
        role="group"
        :aria-label="t('strikeout.side')"
      >
        <RoundTray class="tray" :path="missedPath ?? entry?.path" />
        <div class="details stack">
          <EntryFacts v-if="entry" v-slot="{ playerId: writerId }" class="paper" :entry>
            <component
              :is="screens.PlayerFacts"
              v-if="screens.PlayerFacts && isRevealed && writerId"
              :player-id="writerId"
            />
          </EntryFacts>
          <section v-if="isRevealed" class="paper stack">
            <ExploreButton :table-id="table.id" />
            <h2>{{ t('strikeout.nobodyFound') }}</h2>
            <component :is="screens.Missed" @point="missedPath = $event" />
          </section>
        </div>
      </div>
      <div class="screen stack" tabindex="0" role="group" :aria-label="t('strikeout.lists')">
        <RoundProblem />
        <component :is="screens.DiceQuestion" v-if="screens.DiceQuestion" />
        <p v-if="!isRevealed && table?.result" class="hint">
          {{ t('strikeout.totalsKeptBack') }}
        </p>
        <div class="lists" :class="{ crowd: isCrowd }" :style="{ '--lists': shown.length }">
          <RankedList
            v-if="isCrowd"
            :is-revealed
            :ranked="lists"
            :open-id="shown[0]?.id"
            :finders="entry?.sharedWith ?? []"
            @open="(choose(undefined), (playerId = $event))"
          />
          <PlayerList
            v-for="judged in shown"
            :key="judged.id"
            :judged
            :is-revealed
            :selected="entry"
            :chosen-id
            :shows-faults
            @fold="fold"
            @point="pointedId = $event"
            @choose="$event === chosenId ? open('challenge') : choose($event)"
          />
        </div>
      </div>
    </main>
    <NextBar>
      <KeyButton v-if="hasFaults" press="f" :aria-expanded="showsFaults" @act="fold">{{
        showsFaults ? t('strikeout.hideFaults') : t('strikeout.showFaults')
      }}</KeyButton>
      <template v-if="entry">
        <strong class="about written" :class="entryKind">{{ shownText(entry) }}</strong>
        <KeyButton class="small" press="c" @act="open('challenge')">{{
          t('strikeout.challengeIt')
        }}</KeyButton>
        <KeyButton class="small overrule" press="a" @act="overrule">{{ quickRuling }}</KeyButton>
        <KeyButton class="small" press="e" @act="open('correct')">{{ t('strikeout.correct') }}</KeyButton>
        <KeyButton class="small" press="0" @act="open('sheet')">{{ t('strikeout.itsSheet') }}</KeyButton>
      </template>
      <span v-else class="hint">{{
        t(entryKind === 'word' ? 'strikeout.clickWord' : 'strikeout.clickSum')
      }}</span>
      <template #next><CloseButton /></template>
    </NextBar>
    <ChallengeDialog
      v-if="dialog === 'challenge' && entry"
      :entry
      @correct="dialog = 'correct'"
      @close="dialog = undefined"
    />
    <CorrectDialog
      v-if="dialog === 'correct' && chosenId"
      :entry-ids="[chosenId]"
      @close="dialog = undefined"
    />
    <SheetDialog v-if="dialog === 'sheet' && sheetId" :sheet-id @close="dialog = undefined" />
  </RevealGate>
</template>

<style scoped>
/* Fixed widths, so that the buttons stay where they are while the pointer travels to them. */
.about {
  flex: 0 1 10rem;
  min-width: 0;
  overflow: hidden;
  font-size: 1.3rem;
  text-align: right;
  text-overflow: ellipsis;
  white-space: nowrap;
}

.overrule {
  min-width: 6rem;
}

.split {
  display: flex;
  flex: 1;
  min-height: 0;
}

.side {
  flex: none;
  width: clamp(16.5rem, 21vw, 24rem);
  padding: 1rem 0 0 1.25rem;
}

.side,
.screen {
  outline-offset: -3px;
}

.details {
  min-height: 0;
  padding-bottom: 1rem;
  overflow: auto;
}

.details .paper {
  gap: 0.2rem;
  padding: 0.6rem 0.8rem;
}

.lists {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(13rem, 1fr));
  align-items: start;
  gap: 0.7rem;
  max-width: calc(var(--lists) * 24rem);
}

.crowd {
  max-width: none;
  grid-template-columns: minmax(0, 1fr) 22rem;
}
</style>
