<script setup lang="ts">
import type { TournamentView } from '../../main/referee/tournament/tournament-view.ts'
import { showNumber } from '../../shared/wording.ts'
import PlayerChip from '../common/PlayerChip.vue'
import { stepPath, usePlay } from '../play/play.ts'

const props = defineProps<{ tournament: TournamentView }>()
const play = usePlay()

const isPastFinish = (index: number): boolean =>
  index >= (props.tournament.standings.decidedAfter ?? Infinity)
const hasLeft = (playerId: number): boolean =>
  props.tournament.players.some(({ id, playing }) => id === playerId && !playing)
</script>

<template>
  <table>
    <caption class="hint">
      Points by round. Open a round to look at it or correct it.
    </caption>
    <thead>
      <tr>
        <th>Player</th>
        <th
          v-for="{ id, number, closedAt, provisional, tables } in tournament.rounds"
          :key="id"
          class="number"
        >
          <RouterLink
            class="button small"
            :to="stepPath(tournament.id, tables[0]?.id ?? 0, closedAt ? 'strikeout' : 'board')"
            :aria-label="`Open round ${number}`"
          >
            {{ number }}{{ provisional ? '?' : '' }}
          </RouterLink>
        </th>
        <th class="number">Total</th>
      </tr>
    </thead>
    <tbody>
      <tr v-for="{ playerId, points, total } in tournament.standings.rows" :key="playerId">
        <th scope="row" class="player">
          <PlayerChip :player="play.player(playerId)" />
          <span v-if="hasLeft(playerId)" class="hint">&nbsp;(left)</span>
        </th>
        <td v-for="(each, index) in points" :key="index" class="number">
          <span :class="{ struck: each !== null && isPastFinish(index) }">{{
            each === null ? '–' : showNumber(each)
          }}</span>
        </td>
        <td class="number">
          <strong>{{ showNumber(total) }}</strong>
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
}
</style>
