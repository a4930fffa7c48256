<script setup lang="ts">
import { computed } from 'vue'
import { counted, listOf } from '../../shared/wording.ts'
import InkCrop from '../common/InkCrop.vue'
import PlayerChip from '../common/PlayerChip.vue'
import WrappingText from '../common/WrappingText.vue'
import { useScreens } from '../games/registry.ts'
import { usePlay } from '../play/play.ts'
import { reasonOf } from '../strikeout/verdicts.ts'
import type { Card } from './cards.ts'
import { splitAtDifference } from './doubts.ts'
import OnBoardMark from './OnBoardMark.vue'

const props = defineProps<{ card: Card; isCurrent: boolean }>()
defineEmits<{ pick: [text: string | null] }>()
const play = usePlay()
const screens = useScreens()

const sheet = computed(() => play.sources.get(props.card.id)?.sheet)
const guessOf = (text: string | null) => props.card.guesses.find((guess) => guess.text === text)
const stake = computed(() => {
  const { isSettled, isMoot, stakes } = props.card
  const [most] = stakes
  if (isMoot) return 'Nothing hangs on it now'
  if (isSettled || !most) return ''
  const names = stakes
    .filter(({ points }) => points === most.points)
    .map(({ player }) => play.player(player).name)
  return `${counted(most.points, 'point')} for ${listOf(names)}`
})
const claim = computed(() => (props.card.isSettled ? undefined : props.card.claim))
const nothing = computed(() => {
  if (props.card.isSettled) return 'Dropped'
  return props.card.looksCrossedOut ? 'Crossed out' : 'A scribble'
})
/** For a sum, what accepting this text would mean. */
const remark = computed(() => {
  const judged = play.judged.get(props.card.id)
  return !screens.value.longEntries || props.card.text === null || judged?.text !== props.card.text
    ? undefined
    : reasonOf(judged)
})
</script>

<template>
  <li
    class="card"
    :class="{ current: isCurrent, settled: card.isSettled, moot: card.isMoot }"
    :aria-current="isCurrent"
    :data-entry="card.id"
  >
    <p class="about">
      <PlayerChip v-if="sheet?.playerId" :player="play.player(sheet.playerId)" />
      <span v-if="claim" class="stake" :title="stake">Is their answer right?</span>
      <span v-else-if="card.isSettled && card.answeredBy === 'writer'" class="stake good"
        >Answered on their phone</span
      >
      <span v-else-if="card.likelier" class="stake differs"
        >Now more likely: {{ play.game.showEntry(card.likelier) }}</span
      >
      <span v-else class="stake" :title="stake">{{ stake }}</span>
    </p>
    <InkCrop v-if="sheet?.photo && card.box" class="ink" :photo="sheet.photo" :box="card.box" />
    <p v-else class="ink typed hint">Typed</p>
    <slot>
      <p class="reading">
        <span v-if="card.text === null" class="hint">{{ nothing }}: left out</span>
        <span v-else class="written" :class="play.noun"><WrappingText :text="card.text" /></span>
        <OnBoardMark v-if="guessOf(card.text)?.onBoard" />
        <span v-if="guessOf(card.text)?.isWord === false" class="hint no-word">no word</span>
        <span v-if="card.isSettled" class="good tick" role="img" aria-label="Settled">✓</span>
      </p>
      <div class="others">
        <button v-if="claim" class="claim" tabindex="-1" @click.stop="$emit('pick', claim.text)">
          <kbd aria-hidden="true">9</kbd> Its writer says
          <span v-if="claim.text === null">it is crossed out</span>
          <span v-else class="written" :class="play.noun">{{ claim.text }}</span>
        </button>
        <button
          v-for="(text, index) in card.alternatives"
          :key="text"
          class="quiet written"
          :class="play.noun"
          tabindex="-1"
          @click.stop="$emit('pick', text)"
        >
          <kbd>{{ index + 1 }}</kbd>
          <span
            ><span
              v-for="(part, at) in splitAtDifference(text, card.text ?? text)"
              :key="at"
              :class="{ differs: at === 1 && screens.longEntries }"
              >{{ part }}</span
            ></span
          >
          <OnBoardMark v-if="guessOf(text)?.onBoard" />
        </button>
      </div>
    </slot>
    <p v-if="remark" class="hint remark" :title="remark">{{ remark }}</p>
    <p v-if="remark && play.judged.get(card.id)?.reason.code === 'unreadable'" class="hint remark">
      Correct it, or rule on it in the Tally.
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

.no-word {
  margin-left: 0.4rem;
  font-size: 0.75rem;
  vertical-align: middle;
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
  height: 1.9rem;
  overflow: hidden;
}

.others button {
  gap: 0.2rem;
  height: 1.9rem;
  padding: 0 0.25rem;
  color: var(--pencil);
  font-size: 1.05rem;
  font-weight: 400;
}

.current .others button {
  color: inherit;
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

.remark {
  flex: none;
  overflow: hidden;
  font-size: 0.82rem;
  text-align: center;
  text-overflow: ellipsis;
  white-space: nowrap;
}
</style>
