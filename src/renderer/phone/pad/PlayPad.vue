<script setup lang="ts">
import { computed, ref, useTemplateRef, watch } from 'vue'
import type { PadView } from '../../../main/referee/phones/typed-list.ts'
import { phoneLimits } from '../../../shared/phone.ts'
import { showClock } from '../../common/format.ts'
import type { Player } from '../../common/players.ts'
import { say, t } from '../../common/words.ts'
import { asTyped, typedIn } from '../as-typed.ts'
import { useLaptopTime } from '../time-left.ts'
import DigitGrid from './DigitGrid.vue'
import {
  abandonDraft,
  changeList,
  dropOldNotices,
  isSameEntry,
  setDraft,
  unsent,
  withUnsent,
} from './list-outbox.ts'
import SumKeypad from './SumKeypad.vue'
import TapDice from './TapDice.vue'

/** Playing on the phone: the time, the dice, and a list that says nothing of what is right. */
const props = defineProps<{ pad: PadView; player: Player; noun: 'word' | 'sum'; hasHandedIn: boolean }>()
const left = useLaptopTime(() => props.pad.clock)
const state = computed(() => (left.value === 0 ? 'over' : (props.pad.clock?.timer.state ?? 'running')))
const deal = computed(() => (state.value === 'running' ? props.pad.deal : null))
const list = computed(() => withUnsent(props.pad.entries).reverse())
const draft = computed({ get: () => unsent.draft.text, set: setDraft })
watch(
  state,
  (now) => {
    if (now === 'running') dropOldNotices()
    if (now === 'over') abandonDraft()
  },
  { immediate: true },
)

const states = { ready: 'phone.waitForStart', paused: 'phone.isPaused', over: 'phone.timeIsUp' } as const
/** A clock that spoke every second would drown everything else. */
const spokenTime = computed(() => {
  const mark = [10, 30, 60].find((seconds) => (left.value ?? Infinity) <= seconds * 1000)
  return mark ? t('phone.secondsLeft', { count: mark }) : t('phone.roundIsOn')
})

const dice = useTemplateRef('dice')
const field = useTemplateRef('field')
const said = ref('')

function add(): void {
  const text = draft.value.trim()
  if (!text) return
  const isKnown = list.value.some((entry) => isSameEntry(entry.text, text))
  said.value = t(isKnown ? 'phone.alreadyOnList' : 'phone.added', { text })
  if (!isKnown) changeList({ text })
  draft.value = ''
  dice.value?.forget()
}

const heading = useTemplateRef('heading')

function takeBack(text: string): void {
  changeList({ text, isTakenBack: true })
  said.value = t('phone.takenBack', { text })
  // Its button goes, and a screen reader would lose its place.
  heading.value?.focus({ preventScroll: true })
}

const append = (signs: string): void =>
  void (draft.value = (draft.value + signs).slice(0, phoneLimits.answerLength))
const erase = (): void => void (draft.value = draft.value.slice(0, -1))
// The end of a long sum stays in sight.
watch(draft, () => field.value !== document.activeElement && field.value?.scrollTo(9999, 0), {
  flush: 'post',
})
</script>

<template>
  <p v-if="left !== undefined && state !== 'over'" class="time" :class="{ bad: left <= 10_000 }" role="timer">
    {{ showClock(left) }}
  </p>
  <p class="state" :class="{ unseen: state === 'running' }" role="status">
    {{ state === 'running' ? spokenTime : t(states[state]) }}
  </p>

  <form v-if="state === 'running'" class="stack" @submit.prevent="add">
    <p v-if="!deal" class="hint">{{ t('phone.lookAtTable') }}</p>
    <TapDice
      v-else-if="'board' in deal.setup"
      ref="dice"
      class="letters"
      :board="deal.setup.board"
      :doubtful="deal.doubtful"
      :draft
      @type="append"
    />
    <DigitGrid v-else :setup="deal.setup" :rules="deal.rules" :seat="deal.seat" :player />
    <p v-for="(term, index) in deal?.ownTerms" :key="index" class="state">{{ say(term) }}</p>
    <div class="row">
      <input
        ref="field"
        v-bind="asTyped"
        :value="draft"
        class="grow written"
        :class="noun"
        :inputmode="noun === 'sum' ? 'none' : 'text'"
        enterkeyhint="enter"
        :aria-label="t(noun === 'sum' ? 'phone.nextSum' : 'phone.nextWord')"
        :maxlength="phoneLimits.answerLength"
        @input="draft = typedIn($event)"
      />
      <!-- A tap on these must not close the keyboard. -->
      <button
        v-if="noun === 'word'"
        type="button"
        class="erase"
        :aria-label="t('phone.eraseLast')"
        @mousedown.prevent
        @click="erase"
      >
        ←
      </button>
      <button class="primary" @mousedown.prevent>{{ t('phone.add') }}</button>
    </div>
    <SumKeypad v-if="noun === 'sum'" @type="append" @erase="erase" />
    <p class="hint said" role="status">{{ said }}</p>
  </form>

  <button v-if="state === 'over' && !hasHandedIn && list.length === 0" @click="changeList({})">
    {{ t('phone.foundNothing') }}
  </button>
  <section v-if="list.length > 0 || pad.isBegun" :aria-label="t('phone.soFar')">
    <h2 ref="heading" tabindex="-1">
      {{ t(noun === 'sum' ? 'phone.yourSums' : 'phone.yourWords', { count: list.length }) }}
    </h2>
    <ul>
      <li v-for="{ text, isSent } in list" :key="text" class="row">
        <span class="written grow" :class="noun">{{ text }}</span>
        <span v-if="!isSent" class="hint">{{ t('phone.sending') }}</span>
        <button
          v-if="state === 'running'"
          class="quiet"
          :aria-label="t('phone.takeBackEntry', { text })"
          @click="takeBack(text)"
        >
          {{ t('phone.takeBack') }}
        </button>
      </li>
    </ul>
  </section>
  <details v-if="deal">
    <summary>{{ t('phone.theRules') }}</summary>
    <p>{{ say(deal.rule) }}</p>
  </details>
</template>

<style scoped>
.time {
  position: sticky;
  z-index: 1;
  top: 0;
  margin-block: -0.5rem;
  background: var(--paper);
  font-size: 1.8rem;
  font-variant-numeric: tabular-nums;
  font-weight: 800;
  text-align: center;
}

.state {
  font-weight: 700;
  text-align: center;
}

form {
  gap: 0.5rem;
}

form .letters {
  max-width: 19rem;
  margin-inline: auto;
}

input.grow {
  flex-basis: 7rem;
}

.written {
  font-size: 1.3rem;
}

.erase {
  padding-block: 0;
  font-size: 1.4rem;
}

form .primary {
  flex: 0.1 1 auto;
}

.said {
  min-height: 1.35em;
  overflow-wrap: anywhere;
}

li {
  border-bottom: 1px solid var(--rule);
}

li .written {
  flex-basis: 6rem;
}

li button {
  color: var(--accent);
}

h2:focus {
  outline: none;
}

summary {
  padding-block: 0.5rem;
  color: var(--pencil);
}
</style>
