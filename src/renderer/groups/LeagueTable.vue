<script setup lang="ts">
import { computed, reactive, ref, watch } from 'vue'
import type { GroupView } from '../../main/referee/groups/groups.ts'
import { families, type Family } from '../../shared/games/names.ts'
import { gameOf } from '../../shared/games/registry.ts'
import { separatorFor } from '../../shared/regional.ts'
import { leagueRules } from '../../shared/tournament/league.ts'
import { showNumber } from '../../shared/wording.ts'
import { api, ask, byId } from '../common/api.ts'
import ChoiceGroup from '../common/ChoiceGroup.vue'
import { useLive } from '../common/live.ts'
import { systemLocale } from '../common/locale.ts'
import { say } from '../common/words.ts'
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

// A season is set once, and then looked at every week.
const storageKey = `season ${props.group.id}`
const [from = '', to = ''] = localStorage.getItem(storageKey)?.split('/') ?? []
const days = reactive({ from, to })
watch(days, () => localStorage.setItem(storageKey, `${days.from}/${days.to}`))

const span = computed(() => ({
  family: family.value,
  ...(days.from && { from: days.from }),
  ...(days.to && { to: days.to }),
}))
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
  <section class="paper stack" aria-label="League">
    <div class="row controls">
      <h2 class="grow">{{ group.name }}: {{ say(gameOf(family).label) }} league</h2>
      <ChoiceGroup v-if="group.families.length > 1" v-model="family" label="Game" :choices="games" />
      <label class="field"><span>From</span><input v-model="days.from" type="date" max="9999-12-31" /></label>
      <label class="field"><span>To</span><input v-model="days.to" type="date" max="9999-12-31" /></label>
      <button :disabled="!league?.rows.length" :aria-busy="isBusy" @click="saveCsv">Save as CSV</button>
    </div>
    <details>
      <summary class="hint">How it is counted</summary>
      <p class="hint">{{ leagueRules.map(say).join(' ') }}</p>
      <p class="hint">
        A rating starts at 1000 and weighs who finished ahead of whom, over all the group’s play up to the
        last day.
      </p>
    </details>
    <p v-if="error" class="warning" role="alert">{{ say(error) }}</p>
    <p v-else-if="!league" class="hint" role="status">Counting…</p>
    <p v-else-if="league.rows.length === 0">
      {{
        days.from || days.to
          ? 'No round was played between those days.'
          : 'The league begins when the group has closed a round.'
      }}
    </p>
    <template v-else>
      <p v-if="league.provisional" class="warning">
        Provisional: a round was closed with questions still open.
      </p>
      <table>
        <thead>
          <tr>
            <th>Rank</th>
            <th class="name">Player</th>
            <th>League points</th>
            <th>Rounds</th>
            <th>Won</th>
            <th>Points scored</th>
            <th>Rating</th>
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
