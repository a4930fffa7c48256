<script setup lang="ts">
import { computed, ref } from 'vue'
import type { Appearance, PlayerHistory } from '../../main/referee/history/history.ts'
import { families } from '../../shared/games/names.ts'
import { counted, showNumber } from '../../shared/wording.ts'
import { showDay } from '../common/format.ts'
import { racePath } from '../play/play.ts'
import FamilyRecord from './FamilyRecord.vue'
import type { RenamingInHand } from './renaming.ts'

const props = defineProps<{ history: PlayerHistory }>()

const emit = defineEmits<{ rename: [renaming: RenamingInHand] }>()

const pageSize = 20
const shown = ref(pageSize)
const records = computed(() =>
  families
    .map((family) => ({
      family,
      appearances: props.history.appearances.filter((each) => each.family === family),
    }))
    .filter(({ appearances }) => appearances.length > 0),
)

const rename = (answers: Partial<RenamingInHand['answers']> = {}): void =>
  emit('rename', { player: props.history, answers: { name: props.history.name, ...answers } })

function pointsOf({ rounds }: Appearance): string {
  return rounds.map(({ points, isFinal }) => `${isFinal ? 'final ' : ''}${showNumber(points)}`).join(', ')
}

const suffixes: Record<string, string> = { one: 'st', two: 'nd', few: 'rd' }
const ordinals = new Intl.PluralRules('en', { type: 'ordinal' })

function resultOf({ outcome, rank, field, provisional }: Appearance): string {
  const place = `${rank}${suffixes[ordinals.select(rank)] ?? 'th'} of ${field}`
  const result = { won: 'Won', finished: place, unfinished: `${place} so far` }[outcome]
  return provisional ? `${result}, provisional` : result
}
</script>

<template>
  <article class="stack" :aria-label="history.name">
    <div class="row">
      <h2 class="name">{{ history.name }}</h2>
      <button class="quiet small" @click="rename()">Rename or merge…</button>
      <p class="grow tally">
        {{ counted(history.wins, 'win') }} in {{ counted(history.tournaments, 'tournament') }}
      </p>
    </div>
    <FamilyRecord
      v-for="{ family, appearances } in records"
      :key="family"
      :family
      :appearances
      :best="history.best[family]"
    />
    <p v-if="history.tournaments === 0" class="paper">{{ history.name }} has not played a round yet.</p>
    <section v-else class="paper stack" aria-label="Tournaments">
      <table>
        <thead>
          <tr>
            <th>Tournament</th>
            <th>Begun</th>
            <th>Result</th>
            <th>Points by round</th>
            <th class="total">Total</th>
            <th v-if="history.tournaments > 1"><span class="unseen">Tell apart</span></th>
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
                {{ counted(each.placePoints, 'place point') }}
              </div>
            </td>
            <td v-if="history.tournaments > 1" class="total">
              <button
                class="quiet small"
                :aria-label="`Someone else played in ${each.name}`"
                @click="rename({ tournamentId: each.id, isSomeoneElse: true })"
              >
                Someone else…
              </button>
            </td>
          </tr>
        </tbody>
      </table>
      <div v-if="shown < history.appearances.length">
        <button class="small" @click="shown += 5 * pageSize">Show older</button>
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
