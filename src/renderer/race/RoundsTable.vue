<script setup lang="ts">
import { computed } from 'vue'
import type { RoundSummary } from '../../main/ledger/queries/play.ts'
import type { TournamentView } from '../../main/referee/tournament/tournament-view.ts'
import { rankedTally, roundCounts } from '../../shared/tournament/standings.ts'
import PlayerChip from '../common/PlayerChip.vue'
import { t } from '../common/words.ts'
import { roomPath, stepPath } from '../play/paths.ts'
import { useTournament } from '../play/tournament.ts'
import { showNumber } from './figures.ts'
import { hasMissedAll } from './race.ts'

/** It `hasTotals` only where the lanes do not show everyone's. */
const props = defineProps<{ tournament: TournamentView; hasTotals: boolean }>()
const { playerOf } = useTournament()

const entrants = computed(() => new Map(props.tournament.players.map((entrant) => [entrant.id, entrant])))
const hasTeams = computed(() => props.tournament.teams.length > 0)
const isByPlaces = computed(() => props.tournament.arrangement.ranking === 'places')

const counts = (index: number): boolean =>
  roundCounts(props.tournament.standings, index, props.tournament.rounds[index]?.isFinal)
function couldPlay(index: number): boolean {
  const round = props.tournament.rounds[index]
  return Boolean(round?.closedAt && !round.isFinal)
}
const pathOf = ({ id, tables, closedAt }: RoundSummary): string =>
  tables.length > 1
    ? roomPath(props.tournament.id, id)
    : stepPath(props.tournament.id, tables[0]?.id ?? 0, closedAt ? 'strikeout' : 'board')
</script>

<template>
  <table>
    <caption class="hint">
      {{
        t(isByPlaces ? 'race.placesCaption' : 'race.pointsCaption')
      }}
    </caption>
    <thead>
      <tr>
        <th v-if="hasTotals" class="number">{{ t('race.rank') }}</th>
        <th>{{ t('race.player') }}</th>
        <th v-if="hasTeams">{{ t('race.team') }}</th>
        <th v-for="round in tournament.rounds" :key="round.id" class="number">
          <RouterLink
            class="button small"
            :to="pathOf(round)"
            :aria-label="round.isFinal ? t('race.openFinal') : t('race.openRound', { number: round.number })"
          >
            {{ round.isFinal ? t('race.final') : round.number }}{{ round.provisional ? '?' : '' }}
          </RouterLink>
        </th>
        <th v-if="hasTotals" class="number">{{ t('race.total') }}</th>
      </tr>
    </thead>
    <tbody>
      <tr v-for="row in tournament.standings.rows" :key="row.playerId">
        <td v-if="hasTotals" class="number hint">
          {{ hasMissedAll(tournament.standings, row) ? '' : row.rank }}
        </td>
        <th scope="row" class="player">
          <PlayerChip :player="playerOf(row.playerId)" />
          <span v-if="!entrants.get(row.playerId)?.playing" class="hint">&nbsp;{{ t('race.left') }}</span>
        </th>
        <td v-if="hasTeams" class="hint">{{ entrants.get(row.playerId)?.team }}</td>
        <td v-for="(each, index) in row.points" :key="index" class="number">
          <small v-if="each === null && couldPlay(index)">{{ t('race.absent') }}</small>
          <template v-else-if="each === null">–</template>
          <span v-else :class="{ struck: !counts(index) }">
            <template v-if="row.places && !tournament.rounds[index]?.isFinal"
              >{{ row.places.points[index] }} <small>({{ showNumber(each) }})</small></template
            >
            <template v-else>{{ showNumber(each) }}</template>
          </span>
        </td>
        <td v-if="hasTotals && hasMissedAll(tournament.standings, row)" class="number">–</td>
        <td v-else-if="hasTotals" class="number">
          <strong>{{ showNumber(rankedTally(row).total) }}</strong>
          <small v-if="row.places"> ({{ showNumber(row.total) }})</small>
        </td>
      </tr>
    </tbody>
  </table>
</template>

<style scoped>
caption {
  caption-side: bottom;
  padding-top: 0.4rem;
  text-align: left;
}

.player {
  max-width: 13rem;
  white-space: nowrap;
}

.number {
  padding-inline: 0.25rem;
  text-align: center;
  white-space: nowrap;
}

small {
  color: var(--pencil);
}
</style>
