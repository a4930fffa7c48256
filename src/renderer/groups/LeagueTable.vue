<script setup lang="ts">
import { computed, ref } from 'vue'
import type { GroupView } from '../../main/referee/groups/groups.ts'
import { families, type Family } from '../../shared/games/names.ts'
import { gameOf } from '../../shared/games/registry.ts'
import { separatorFor } from '../../shared/regional.ts'
import { leagueRules } from '../../shared/tournament/league.ts'
import { api, ask, byId } from '../common/api.ts'
import ChoiceGroup from '../common/ChoiceGroup.vue'
import { useLive } from '../common/live.ts'
import { systemLocale } from '../common/locale.ts'
import { say, t } from '../common/words.ts'
import DayFields from '../players/DayFields.vue'
import { useDays } from '../players/days.ts'
import { showNumber } from '../race/figures.ts'
import { useDownload } from '../reports/download.ts'
import { playersPath } from './groups.ts'

const props = defineProps<{ group: GroupView }>()

const family = ref<Family>(props.group.families[0] ?? families[0])
const games = computed(() =>
  Object.fromEntries(
    families
      .filter((each) => props.group.families.includes(each))
      .map((each) => [each, say(gameOf(each).label)]),
  ),
)

const { days, daysGiven } = useDays(props.group.id)
const span = computed(() => ({ family: family.value, ...daysGiven.value }))
const { data: league, error } = useLive(
  () => span.value,
  (query) => ask(api.groups[':id'].league.$get({ ...byId(props.group.id), query })),
)

const { isBusy, download } = useDownload()
function saveCsv(): void {
  const query = new URLSearchParams({ ...span.value, separator: separatorFor(systemLocale) })
  void download(`/ui/groups/${props.group.id}/league.csv?${query}`)
}
</script>

<template>
  <section class="paper stack" :aria-label="t('groups.league')">
    <div class="row controls">
      <h2 class="grow">{{ t('groups.leagueOf', { group: group.name, game: gameOf(family).label }) }}</h2>
      <ChoiceGroup
        v-if="group.families.length > 1"
        v-model="family"
        :label="t('groups.game')"
        :choices="games"
      />
      <DayFields v-model:from="days.from" v-model:to="days.to" />
      <button :disabled="!league?.rows.length" :aria-busy="isBusy" @click="saveCsv">
        {{ t('groups.saveCsv') }}
      </button>
    </div>
    <details>
      <summary class="hint">{{ t('groups.howCounted') }}</summary>
      <p class="hint">{{ leagueRules.map(say).join(' ') }}</p>
      <p class="hint">
        {{ t('groups.aboutRating') }}
      </p>
    </details>
    <p v-if="error" class="warning" role="alert">{{ say(error) }}</p>
    <p v-else-if="!league" class="hint" role="status">{{ t('groups.counting') }}</p>
    <p v-else-if="league.rows.length === 0">
      {{ days.from || days.to ? t('groups.noRoundBetween') : t('groups.noRoundYet') }}
    </p>
    <template v-else>
      <p v-if="league.provisional" class="warning">
        {{ t('groups.provisional') }}
      </p>
      <table>
        <thead>
          <tr>
            <th>{{ t('groups.rank') }}</th>
            <th class="name">{{ t('groups.player') }}</th>
            <th>{{ t('groups.leaguePoints') }}</th>
            <th>{{ t('groups.rounds') }}</th>
            <th>{{ t('groups.won') }}</th>
            <th>{{ t('groups.scored') }}</th>
            <th>{{ t('groups.rating') }}</th>
          </tr>
        </thead>
        <tbody>
          <tr v-for="row in league.rows" :key="row.playerId">
            <td>{{ row.rank }}</td>
            <td class="name">
              <RouterLink :to="playersPath(group.id, row.playerId)" replace>{{ row.name }}</RouterLink>
            </td>
            <td>
              <strong>{{ row.leaguePoints }}</strong>
            </td>
            <td>{{ row.played }}</td>
            <td>{{ row.won }}</td>
            <td>{{ showNumber(row.scored) }}</td>
            <td>{{ row.rating }}</td>
          </tr>
        </tbody>
      </table>
    </template>
  </section>
</template>

<style scoped>
.controls {
  align-items: end;
}

h2.grow {
  min-width: 14rem;
}

th,
td {
  text-align: right;
  white-space: nowrap;
}

th {
  position: sticky;
  top: -1rem;
  background: var(--paper);
}

.name {
  width: 100%;
  text-align: left;
  white-space: normal;
  overflow-wrap: anywhere;
}

.name a {
  color: inherit;
  font-weight: 700;
  text-decoration: none;
}

.name a:hover {
  text-decoration: underline;
}
</style>
