<script setup lang="ts">
import type { RulingView } from '../../main/referee/rulings/effects.ts'
import { showChange } from '../../shared/wording.ts'
import { api, ask, byId } from '../common/api.ts'
import AppDialog from '../common/AppDialog.vue'
import { command } from '../common/command.ts'
import { useLive } from '../common/live.ts'
import WrappingText from '../common/WrappingText.vue'
import { usePlay } from './play.ts'

const play = usePlay()
const { data: rulings } = useLive(
  () => play.tournament?.id,
  (id) => ask(api.tournaments[':id'].rulings.$get(byId(id))),
)

const reachOf = ({ scope, roundNumber }: RulingView): string =>
  ({
    round: `in round ${roundNumber}`,
    tournament: 'in this tournament',
    house: `as a house word, from round ${roundNumber}`,
  })[scope]

const effectOf = ({ effects }: RulingView): string =>
  effects.map(({ name, points }) => `${name} ${showChange(points)}`).join(', ') || 'No change'

function withdraw({ id, tournamentId }: RulingView): void {
  const param = { id: String(tournamentId), rulingId: String(id) }
  void command(() => api.tournaments[':id'].rulings[':rulingId'].$delete({ param }))
}
</script>

<template>
  <AppDialog title="Rulings" width="46rem">
    <table v-if="rulings?.length">
      <thead>
        <tr>
          <th>Entry</th>
          <th>Ruling</th>
          <th>Effect on the scores</th>
          <th><span class="unseen">Undo</span></th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="ruling in rulings" :key="ruling.id">
          <td class="written" :class="play.noun"><WrappingText :text="ruling.text" /></td>
          <td>
            <strong :class="ruling.decision === 'allow' ? 'good' : 'bad'">{{
              ruling.decision === 'allow' ? 'Allowed' : 'Refused'
            }}</strong>
            {{ reachOf(ruling) }}
            <p v-if="ruling.note" class="hint">{{ ruling.note }}</p>
          </td>
          <td>{{ effectOf(ruling) }}</td>
          <td>
            <button
              class="small"
              :aria-label="`Withdraw the ruling on ${ruling.text}`"
              @click="withdraw(ruling)"
            >
              Withdraw
            </button>
          </td>
        </tr>
      </tbody>
    </table>
    <p v-else-if="rulings" class="hint">
      No rulings yet. To challenge a {{ play.noun }}, point at it in the lists and press C.
    </p>
  </AppDialog>
</template>

<style scoped>
.written {
  font-size: 1.3rem;
}
</style>
