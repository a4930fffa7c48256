<script setup lang="ts">
import { computed } from 'vue'
import type { TournamentView } from '../../main/referee/tournament/tournament-view.ts'
import { someOf } from '../../shared/messages/message.ts'
import { finalistsOf, isFinalDue } from '../../shared/tournament/standings.ts'
import { t } from '../common/words.ts'

/** `seatedIds` are at the final's table, once it is under way. */
const props = defineProps<{
  race: Pick<TournamentView, 'arrangement' | 'standings' | 'players'>
  seatedIds?: number[]
}>()

const names = computed(() => {
  const { standings, players, arrangement } = props.race
  const playerOf = (playerId: number) => players.find(({ id }) => id === playerId)
  const ids =
    props.seatedIds ??
    finalistsOf(standings, (id) => Boolean(playerOf(id)?.playing), arrangement.finalists ?? 0)
  return ids.map((id) => playerOf(id)?.name ?? '')
})
</script>

<template>
  <p v-if="isFinalDue(race.standings)" class="warning" role="status">
    <strong>{{ t(seatedIds ? 'race.inFinal' : 'race.throughToFinal') }}</strong>
    {{ t('race.finalists', { names: someOf(names, 10) }) }}
  </p>
</template>
