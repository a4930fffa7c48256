<script setup lang="ts">
import { computed, ref } from 'vue'
import type { Best } from '../../main/referee/records/best.ts'
import type { Family } from '../../shared/games/names.ts'
import { gameOf } from '../../shared/games/registry.ts'
import { message } from '../../shared/messages/message.ts'
import type { Progress } from '../../shared/progress/progress.ts'
import ChoiceGroup from '../common/ChoiceGroup.vue'
import { showDay } from '../common/format.ts'
import { say, t } from '../common/words.ts'
import { screensOf } from '../games/registry.ts'
import { stepPath } from '../play/paths.ts'
import FirstFinds from './FirstFinds.vue'
import { showRound } from './round-name.ts'
import RoundsChart from './RoundsChart.vue'

/** A player's progress at one game. It leads with what they found, since struck words and penalties hide that in the points. */
const props = defineProps<{ family: Family; progress: Progress; best: Best[] }>()

const mostCharted = 40
const game = computed(() => gameOf(props.family))
const lead = computed(() => {
  const { valid: count, rounds: played } = props.progress
  const rounds = message('progress.roundCount', { count: played.length })
  if (count === 0) return t('progress.tookPartIn', { rounds })
  return t(game.value.usesDictionary ? 'progress.wordsIn' : 'progress.sumsIn', { count, rounds })
})

const figures = computed(() => ({
  valid: t(game.value.usesDictionary ? 'progress.validWords' : 'progress.validSums'),
  accuracy: t('progress.accuracyInPercent'),
  points: t('reports.points'),
}))
const figure = ref<keyof typeof figures.value>('valid')
const bars = computed(() =>
  props.progress.rounds
    .slice(-mostCharted)
    .map((round) => ({ name: showRound(round), at: round.at, value: round[figure.value] })),
)
</script>

<template>
  <section class="paper record" :aria-label="game.label">
    <div class="stack">
      <div>
        <h3 class="lead">{{ t('common.about', { subject: game.label, message: lead }) }}</h3>
        <p v-if="progress.accuracy">{{ t('progress.shareRight', { percent: progress.accuracy }) }}</p>
      </div>
      <ChoiceGroup
        v-model="figure"
        class="figures"
        :label="
          progress.rounds.length > mostCharted
            ? t('progress.lastRounds', { rounds: mostCharted })
            : t('progress.roundByRound')
        "
        :choices="figures"
      />
      <RoundsChart :label="figures[figure]" :bars :top="figure === 'accuracy' ? 100 : 1" />
      <FirstFinds :rounds="progress.rounds" />
      <p v-if="progress.unchecked > 0" class="hint">
        {{ t('progress.uncheckedLeftOut', { count: progress.unchecked }) }}
      </p>
    </div>
    <div class="stack">
      <div v-if="progress.bests.length > 0">
        <h3>{{ t('progress.bests') }}</h3>
        <p v-for="{ said, at } in progress.bests" :key="said.code" class="best">
          {{ say(said) }} <span class="hint">{{ showDay(at) }}</span>
        </p>
      </div>
      <div v-if="best.length > 0">
        <h3>{{ screensOf(family).bestHeading }}</h3>
        <ol>
          <li v-for="{ text, points, tournamentId, tableId } in best" :key="text + tableId">
            <RouterLink
              class="written"
              :class="screensOf(family).entryClass"
              :to="stepPath(tournamentId, tableId, 'strikeout')"
              :title="text"
              >{{ text }}</RouterLink
            >
            <span v-if="game.pointsDiffer" class="hint">{{ points }}</span>
          </li>
        </ol>
      </div>
    </div>
  </section>
</template>

<style scoped>
.record {
  display: grid;
  grid-template-columns: minmax(0, 1fr) 16rem;
  gap: 2rem;
  padding-block: 0.8rem;
}

.lead {
  font-size: 1.25rem;
}

.figures {
  align-self: start;
}

.best {
  margin-top: 0.3rem;
  line-height: 1.2;
  overflow-wrap: anywhere;
}

.best .hint {
  display: block;
  font-size: 0.8rem;
}

li {
  display: flex;
  align-items: baseline;
  justify-content: space-between;
  gap: 0.5rem;
}

.written {
  overflow: hidden;
  color: inherit;
  font-size: 1.15rem;
  text-decoration: none;
  text-overflow: ellipsis;
  white-space: nowrap;
}

.written:hover {
  text-decoration: underline;
}
</style>
