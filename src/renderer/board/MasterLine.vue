<script setup lang="ts">
import { computed } from 'vue'
import { message, someOf } from '../../shared/messages/message.ts'
import { describeGoal } from '../../shared/tournament/goal.ts'
import PlayerChip from '../common/PlayerChip.vue'
import RichSentence from '../common/RichSentence.vue'
import { say, t } from '../common/words.ts'
import { usePlace } from '../play/place.ts'
import { useRound } from '../play/round.ts'
import { useTable } from '../play/table.ts'
import { useTournament } from '../play/tournament.ts'

const { tournament, playerOf } = useTournament()
const { hasTables } = usePlace()
const { round, sharesBoard } = useRound()
const { table, seated } = useTable()
const sittingOut = computed(() => {
  const present = tournament.value?.players.filter(({ playing }) => playing) ?? []
  return present
    .filter(({ id }) => table.value?.seats.some((seat) => seat.playerId === id && !seat.playing))
    .map(({ name }) => name)
})
</script>

<template>
  <div v-if="tournament && round" class="row">
    <p class="master">
      <template v-if="hasTables">{{
        sharesBoard
          ? t('board.oneBoard')
          : t('board.tablePlayers', {
              number: table?.number ?? '',
              names: someOf(seated.map(({ name }) => name)),
            })
      }}</template>
      <RichSentence v-else-if="round.masterId" :of="message('board.isMaster', { player: '' })"
        ><template #player><PlayerChip :player="playerOf(round.masterId)" /></template
      ></RichSentence>
      <template v-else-if="tournament.referee">{{
        t('board.referees', { name: tournament.referee })
      }}</template>
    </p>
    <p class="hint">
      {{
        [say(describeGoal(tournament.goal)), say(tournament.dictionary?.title ?? '')]
          .filter(Boolean)
          .join(' · ')
      }}
      <template v-if="sittingOut.length > 0">· {{ t('board.sittingOut', { names: sittingOut }) }}</template>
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
