<script setup lang="ts">
import { computed } from 'vue'
import { describeGoal } from '../../shared/tournament/goal.ts'
import { listOf, someNames } from '../../shared/wording.ts'
import PlayerChip from '../common/PlayerChip.vue'
import { say } from '../common/words.ts'
import { usePlay } from '../play/play.ts'

const play = usePlay()
const sittingOut = computed(() => {
  const present = play.tournament?.players.filter(({ playing }) => playing) ?? []
  return present
    .filter(({ id }) => play.table?.seats.some((seat) => seat.playerId === id && !seat.playing))
    .map(({ name }) => name)
})
</script>

<template>
  <div v-if="play.tournament && play.round" class="row">
    <p class="master">
      <template v-if="play.hasTables">{{
        play.sharesBoard
          ? 'One board for every table'
          : `Table ${play.table?.number}: ${someNames(play.seated.map(({ name }) => name))}`
      }}</template>
      <template v-else-if="play.round.masterId"
        ><PlayerChip :player="play.player(play.round.masterId)" /> is game master</template
      >
      <template v-else-if="play.tournament.referee">{{ play.tournament.referee }} referees</template>
    </p>
    <p class="hint">
      {{
        [say(describeGoal(play.tournament.goal)), say(play.tournament.dictionary?.label ?? '')]
          .filter(Boolean)
          .join(' · ')
      }}
      <template v-if="sittingOut.length > 0">· Sitting out: {{ listOf(sittingOut) }}</template>
    </p>
  </div>
</template>

<style scoped>
.row {
  justify-content: space-between;
}

.master {
  display: flex;
  align-items: center;
  gap: 0.3em;
  max-width: 100%;
  overflow: hidden;
  font: 1.6rem var(--hand);
  white-space: nowrap;
}
</style>
