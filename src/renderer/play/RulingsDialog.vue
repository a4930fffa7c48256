<script setup lang="ts">
import type { RulingView } from '../../main/referee/rulings/effects.ts'
import { api, ask, byId } from '../common/api.ts'
import AppDialog from '../common/AppDialog.vue'
import { command } from '../common/command.ts'
import { useLive } from '../common/live.ts'
import { say, t } from '../common/words.ts'
import WrappingText from '../common/WrappingText.vue'
import { describeMoved } from './moved.ts'
import { useTournament } from './tournament.ts'

const { tournament, entryKind } = useTournament()
const { data: rulings } = useLive(
  () => tournament.value?.id,
  (id) => ask(api.tournaments[':id'].rulings.$get(byId(id))),
)

const reaches = {
  allow: {
    round: 'play.allowedInRound',
    tournament: 'play.allowedInTournament',
    house: 'play.allowedAsHouseWord',
  },
  refuse: {
    round: 'play.refusedInRound',
    tournament: 'play.refusedInTournament',
    house: 'play.refusedAsHouseWord',
  },
} as const

function withdraw({ id, tournamentId }: RulingView): void {
  const param = { id: String(tournamentId), rulingId: String(id) }
  void command(() => api.tournaments[':id'].rulings[':rulingId'].$delete({ param }))
}
</script>

<template>
  <AppDialog :title="t('play.rulings')" width="46rem">
    <table v-if="rulings?.length">
      <thead>
        <tr>
          <th>{{ t('play.entry') }}</th>
          <th>{{ t('play.ruling') }}</th>
          <th>{{ t('play.effect') }}</th>
          <th>
            <span class="unseen">{{ t('play.undo') }}</span>
          </th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="ruling in rulings" :key="ruling.id">
          <td class="written" :class="entryKind"><WrappingText :text="ruling.text" /></td>
          <td>
            <strong :class="ruling.decision === 'allow' ? 'good' : 'bad'">{{
              t(reaches[ruling.decision][ruling.scope], { number: ruling.roundNumber })
            }}</strong>
            <p v-if="ruling.meant" class="hint">{{ t('foggle.meantAs', { text: ruling.meant }) }}</p>
            <p v-if="ruling.note" class="hint">{{ ruling.note }}</p>
          </td>
          <td>{{ ruling.effects.length > 0 ? say(describeMoved(ruling.effects)) : t('play.noChange') }}</td>
          <td>
            <button
              class="small"
              :aria-label="t('play.withdrawRulingOn', { text: ruling.text })"
              @click="withdraw(ruling)"
            >
              {{ t('play.withdraw') }}
            </button>
          </td>
        </tr>
      </tbody>
    </table>
    <p v-else-if="rulings" class="hint">
      {{ t(entryKind === 'word' ? 'play.noRulingsOnWords' : 'play.noRulingsOnSums') }}
    </p>
  </AppDialog>
</template>

<style scoped>
.written {
  font-size: 1.3rem;
}
</style>
