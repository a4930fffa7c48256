<script setup lang="ts">
import { computed } from 'vue'
import { message } from '../../shared/messages/message.ts'
import InkCrop from '../common/InkCrop.vue'
import PlayerChip from '../common/PlayerChip.vue'
import RichSentence from '../common/RichSentence.vue'
import { say, t } from '../common/words.ts'
import WrappingText from '../common/WrappingText.vue'
import { useScreens } from '../games/registry.ts'
import { useEntries } from '../play/entries.ts'
import { useTable } from '../play/table.ts'
import { useTournament } from '../play/tournament.ts'
import { reasonOf } from '../strikeout/verdicts.ts'
import type { Card } from './cards.ts'
import { splitAtDifference } from './doubts.ts'
import OnBoardMark from './OnBoardMark.vue'
import { whyAsked } from './why.ts'

const props = defineProps<{ card: Card; isCurrent: boolean }>()
defineEmits<{ pick: [text: string | null] }>()
const { game, entryKind, playerOf } = useTournament()
const { verdicts, sources } = useEntries()
const { table } = useTable()
const screens = useScreens()

const sheet = computed(() => sources.value.get(props.card.id)?.sheet)
const guessOf = (text: string | null) => props.card.guesses.find((guess) => guess.text === text)
const stake = computed(() => {
  const { isSettled, isMoot, stakes } = props.card
  const [most] = stakes
  if (isMoot) return t('review.moot')
  if (isSettled || !most) return ''
  const names = stakes
    .filter(({ points }) => points === most.points)
    .map(({ player }) => playerOf(player).name)
  return t('review.stake', { count: most.points, names })
})
const claim = computed(() => (props.card.isSettled ? undefined : props.card.claim))
const nothing = computed(() => {
  if (props.card.isSettled) return t('review.dropped')
  return t(props.card.looksCrossedOut ? 'review.crossedOut' : 'review.scribble')
})
const othersWith = (text: string): string[] =>
  table.value?.result?.players
    .filter(({ id, entries }) => id !== sheet.value?.playerId && entries.some((entry) => entry.text === text))
    .map(({ name }) => name) ?? []
/** Why it is asked about. For a sum, that is what accepting this text would mean. */
const remark = computed(() => {
  const { card } = props
  const judged = verdicts.value.get(card.id)
  const isOpen = !card.isSettled && !card.isMoot && judged?.verdict === 'unsure'
  if (screens.value.longEntries && !(isOpen && card.mayBeEarlier))
    return card.text !== null && judged?.text === card.text ? reasonOf(judged) : ''
  return isOpen ? say(whyAsked(card, othersWith, game.value.showEntry) ?? '') : ''
})
</script>

<template>
  <li
    class="card"
    :class="{ current: isCurrent, settled: card.isSettled, moot: card.isMoot, undecided: card.needsChoice }"
    :aria-current="isCurrent"
    :data-entry="card.id"
  >
    <p class="about">
      <PlayerChip v-if="sheet?.playerId" :player="playerOf(sheet.playerId)" />
      <span v-if="claim" class="stake" :title="stake">{{ t('review.isClaimRight') }}</span>
      <span v-else-if="card.isSettled && card.answeredBy === 'writer'" class="stake good">{{
        t('review.answeredByPhone')
      }}</span>
      <span v-else-if="card.likelier" class="stake differs">{{
        t('review.likelier', { text: game.showEntry(card.likelier) })
      }}</span>
      <span v-else class="stake" :title="stake">{{ stake }}</span>
    </p>
    <p v-if="!screens.longEntries" class="hint remark" :title="remark">{{ remark }}</p>
    <InkCrop v-if="sheet?.photo && card.box" class="ink" :photo="sheet.photo" :box="card.box" />
    <p v-else class="ink typed hint">{{ t('review.typed') }}</p>
    <slot>
      <p class="reading">
        <strong v-if="card.needsChoice" class="choose">{{ t('review.whichOne') }}</strong>
        <span v-else-if="card.text === null" class="hint">{{ nothing }}</span>
        <span v-else class="written" :class="entryKind"><WrappingText :text="card.text" /></span>
        <OnBoardMark v-if="guessOf(card.text)?.onBoard" class="aside" />
        <span v-if="guessOf(card.text)?.isWord === false" class="hint aside no-word">{{
          t('review.noWord')
        }}</span>
        <span v-if="card.isSettled" class="good tick" role="img" :aria-label="t('review.settled')">✓</span>
      </p>
      <div class="others">
        <button v-if="claim" class="claim" tabindex="-1" @click.stop="$emit('pick', claim.text)">
          <kbd class="key-hint" aria-hidden="true">9</kbd>
          <template v-if="claim.text === null">{{ t('review.claimsCrossedOut') }}</template>
          <RichSentence v-else :of="message('review.claims', { text: claim.text })"
            ><template #text
              ><span class="written" :class="entryKind">{{ claim.text }}</span></template
            ></RichSentence
          >
        </button>
        <button
          v-if="card.mayBeEarlier && card.text !== null"
          class="claim"
          tabindex="-1"
          @click.stop="$emit('pick', null)"
        >
          {{ t('review.itIsOld') }}
        </button>
        <button
          v-for="(text, index) in card.alternatives"
          :key="text"
          class="quiet written"
          :class="entryKind"
          tabindex="-1"
          @click.stop="$emit('pick', text)"
        >
          <kbd v-if="isCurrent" class="key-hint">{{ index + 1 }}</kbd>
          <span class="guess"
            ><span
              ><span
                v-for="(part, at) in splitAtDifference(text, card.text ?? text)"
                :key="at"
                :class="{ differs: at === 1 && screens.longEntries }"
                >{{ part }}</span
              ></span
            >
            <OnBoardMark v-if="guessOf(text)?.onBoard"
          /></span>
        </button>
      </div>
    </slot>
    <p v-if="screens.longEntries && remark" class="hint remark" :title="remark">{{ remark }}</p>
    <p v-if="remark && verdicts.get(card.id)?.reason.code === 'unreadable'" class="hint remark">
      {{ t('review.correctOrRule') }}
    </p>
  </li>
</template>

<style scoped>
.card {
  display: flex;
  flex-direction: column;
  min-width: 0;
  padding: 0.2rem 0.5rem 0.1rem;
  user-select: none;
  border: 3px solid transparent;
  border-radius: var(--radius);
  background: var(--paper);
  box-shadow: var(--shadow);
}

.current {
  border-color: var(--accent);
}

.moot:not(.current) {
  background: none;
  box-shadow: none;
}

.about {
  display: flex;
  flex: none;
  justify-content: space-between;
  gap: 0.5rem;
  margin-bottom: 0.15rem;
  font-size: 0.85rem;
  font-weight: 700;
}

.about > :first-child {
  flex: none;
  max-width: 40%;
}

.stake {
  overflow: hidden;
  color: var(--amber);
  text-overflow: ellipsis;
  white-space: nowrap;
}

.moot .stake {
  color: var(--pencil);
}

.aside {
  margin-left: 0.4rem;
  vertical-align: middle;
}

.no-word {
  font-size: 0.75rem;
}

.guess {
  display: grid;
  line-height: 1.1;
}

.ink {
  flex: 1;
  width: 100%;
  min-height: 0;
  margin-bottom: 0.2rem;
}

.typed {
  align-content: center;
  text-align: center;
}

.reading {
  position: relative;
  flex: none;
  height: 2.1rem;
  overflow: hidden;
  font-size: 1.75rem;
  line-height: 2.1rem;
  text-align: center;
  text-overflow: ellipsis;
  white-space: nowrap;
}

.tick {
  position: absolute;
  right: 0;
  font-size: 1.2rem;
}

.others {
  display: flex;
  flex: none;
  flex-wrap: wrap;
  justify-content: center;
  gap: 0 0.3rem;
  height: 2rem;
  overflow: hidden;
}

.others button {
  gap: 0.2rem;
  height: 2rem;
  padding: 0 0.3rem;
  border-color: var(--rule);
  color: var(--pencil);
  font-size: 1.05rem;
  font-weight: 400;
}

.others button:hover {
  border-color: var(--accent);
}

.current .others button {
  color: inherit;
}

.choose {
  color: var(--amber);
  font-size: 1rem;
}

.undecided {
  background: var(--marker);
}

.undecided .others {
  gap: 0 0.4rem;
}

.undecided .others button {
  border-color: var(--amber);
  background: var(--paper);
  color: var(--ink);
}

.others .claim {
  max-width: 100%;
  padding-inline: 0.5rem;
  border-color: var(--amber);
  background: var(--marker);
  color: var(--ink);
}

.stake.good {
  color: var(--green);
}

.differs {
  background: var(--marker);
  font-weight: 800;
}

.about + .remark {
  height: 1.1rem;
  margin-top: -0.2rem;
  text-align: right;
}

.remark {
  flex: none;
  overflow: hidden;
  font-size: 0.82rem;
  text-align: center;
  text-overflow: ellipsis;
  white-space: nowrap;
}
</style>
