<script setup lang="ts">
import { computed } from 'vue'
import type { ClassGlance } from '../../main/referee/records/class-record.ts'
import { gameOf } from '../../shared/games/registry.ts'
import { t } from '../common/words.ts'
import { playersPath } from '../groups/groups.ts'
import { showNumber } from '../race/figures.ts'

const props = defineProps<{ glance: ClassGlance; groupId: number | null }>()

const hasWords = computed(() => gameOf(props.glance.family).usesDictionary)
const hasRounds = computed(() => props.glance.rounds.length > 1)
</script>

<template>
  <section class="paper stack" :aria-label="t('progress.players')">
    <h2>{{ t('progress.players') }}</h2>
    <table>
      <thead>
        <tr>
          <th>{{ t('reports.player') }}</th>
          <th v-if="hasRounds">{{ t('progress.rounds') }}</th>
          <th>
            {{
              t(
                hasRounds
                  ? 'progress.validPerRound'
                  : hasWords
                    ? 'progress.validWords'
                    : 'progress.validSums',
              )
            }}
          </th>
          <th>{{ t('progress.accuracy') }}</th>
          <th v-if="hasWords">{{ t('progress.newWords') }}</th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="{ id, name, rounds, validPerRound, accuracy, firstFinds } in glance.pupils" :key="id">
          <td>
            <RouterLink :to="playersPath(groupId, id)">{{ name }}</RouterLink>
          </td>
          <td v-if="validPerRound === null" class="hint" :colspan="2 + Number(hasRounds) + Number(hasWords)">
            {{ t('race.absent') }}
          </td>
          <template v-else>
            <td v-if="hasRounds">{{ showNumber(rounds) }}</td>
            <td>{{ showNumber(validPerRound) }}</td>
            <td>{{ accuracy === null ? '–' : t('progress.percent', { percent: accuracy }) }}</td>
            <td v-if="hasWords">{{ showNumber(firstFinds) }}</td>
          </template>
        </tr>
      </tbody>
    </table>
    <p class="hint">{{ t('progress.aboutFigures') }}</p>
  </section>
</template>

<style scoped>
:is(th, td):not(:first-child) {
  text-align: right;
}

td:first-child {
  overflow-wrap: anywhere;
}
</style>
