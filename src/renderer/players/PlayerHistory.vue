<script setup lang="ts">
import { computed, ref } from 'vue'
import type { Appearance, PlayerHistory } from '../../main/referee/records/player-record.ts'
import { families } from '../../shared/games/names.ts'
import { message } from '../../shared/messages/message.ts'
import { api, ask, byId } from '../common/api.ts'
import { showDay } from '../common/format.ts'
import { useLive } from '../common/live.ts'
import { say, t, words } from '../common/words.ts'
import { racePath } from '../play/paths.ts'
import { showNumber } from '../race/figures.ts'
import EraseButton from './EraseButton.vue'
import FamilyRecord from './FamilyRecord.vue'
import type { RenamingInHand } from './renaming.ts'

const props = defineProps<{ history: PlayerHistory }>()

const emit = defineEmits<{ rename: [renaming: RenamingInHand] }>()

const pageSize = 20
const shown = ref(pageSize)
const { data: progress, error } = useLive(
  () => props.history.id,
  (id) => ask(api.progress.players[':id'].$get(byId(id))),
)
const records = computed(() =>
  families.flatMap((family) => {
    const own = progress.value?.[family]
    return own ? { family, progress: own, best: props.history.best[family] } : []
  }),
)

const rename = (answers: Partial<RenamingInHand['answers']> = {}): void =>
  emit('rename', { player: props.history, answers: { name: props.history.name, ...answers } })

function pointsOf({ rounds }: Appearance): string {
  return rounds
    .map(({ points, isFinal }) => (isFinal ? t('players.finalPoints', { points }) : showNumber(points)))
    .join(', ')
}

const ordinals = new Intl.PluralRules(words.locale, { type: 'ordinal' })
const ordinalCodes = {
  one: 'players.ordinalOne',
  two: 'players.ordinalTwo',
  few: 'players.ordinalFew',
} as const

function ordinal(rank: number): string {
  const form = ordinals.select(rank)
  return t(form === 'one' || form === 'two' || form === 'few' ? ordinalCodes[form] : 'players.ordinalOther', {
    rank,
  })
}

function resultOf({ outcome, rank, field, provisional }: Appearance): string {
  const result =
    outcome === 'won'
      ? t('players.won')
      : t(outcome === 'finished' ? 'players.place' : 'players.placeSoFar', { place: ordinal(rank), field })
  return provisional ? t('players.provisionalResult', { result }) : result
}
</script>

<template>
  <article class="stack" :aria-label="history.name">
    <div class="row">
      <h2 class="name">{{ history.name }}</h2>
      <button class="quiet small" @click="rename()">{{ t('players.openRename') }}</button>
      <EraseButton :player="history" />
      <p v-if="history.wins > 0" class="grow tally">
        {{
          t('players.winsIn', {
            count: history.wins,
            tournaments: message('players.tournamentCount', { count: history.tournaments }),
          })
        }}
      </p>
    </div>
    <p v-if="error" class="warning" role="alert">{{ say(error) }}</p>
    <FamilyRecord v-for="record in records" :key="record.family" v-bind="record" />
    <p v-if="history.tournaments === 0" class="paper">{{ t('players.notPlayed', { name: history.name }) }}</p>
    <section v-else class="paper stack" :aria-label="t('players.tournaments')">
      <table>
        <thead>
          <tr>
            <th>{{ t('players.tournament') }}</th>
            <th>{{ t('players.begun') }}</th>
            <th>{{ t('players.result') }}</th>
            <th>{{ t('players.pointsByRound') }}</th>
            <th class="total">{{ t('players.total') }}</th>
            <th v-if="history.tournaments > 1">
              <span class="unseen">{{ t('players.tellApart') }}</span>
            </th>
          </tr>
        </thead>
        <tbody>
          <tr v-for="each in history.appearances.slice(0, shown)" :key="each.id">
            <td class="title">
              <RouterLink :to="racePath(each.id)">{{ each.name }}</RouterLink>
            </td>
            <td class="hint whole">{{ showDay(each.startedAt) }}</td>
            <td class="whole" :class="{ 'good won': each.outcome === 'won' }">{{ resultOf(each) }}</td>
            <td>{{ pointsOf(each) }}</td>
            <td class="total">
              {{ showNumber(each.total) }}
              <div v-if="each.placePoints !== null" class="hint whole">
                {{ t('race.placePoints', { count: each.placePoints }) }}
              </div>
            </td>
            <td v-if="history.tournaments > 1" class="total">
              <button
                class="quiet small"
                :aria-label="t('players.someoneElseIn', { name: each.name })"
                @click="rename({ tournamentId: each.id, isSomeoneElse: true })"
              >
                {{ t('players.openSomeoneElse') }}
              </button>
            </td>
          </tr>
        </tbody>
      </table>
      <div v-if="shown < history.appearances.length">
        <button class="small" @click="shown += 5 * pageSize">{{ t('players.showOlder') }}</button>
      </div>
    </section>
  </article>
</template>

<style scoped>
.name {
  font-size: 2rem;
}

.tally {
  font-size: 1.2rem;
  font-weight: 800;
  text-align: right;
}

.hint {
  font-weight: 500;
}

.title {
  min-width: 12rem;
  overflow-wrap: anywhere;
}

.whole {
  white-space: nowrap;
}

.won,
.total {
  font-weight: 800;
}

.total {
  text-align: right;
}
</style>
