<script setup lang="ts">
import { ref } from 'vue'
import type { StepView } from '../../main/referee/history/step-view.ts'
import { api, ask, asQuery } from '../common/api.ts'
import AppDialog from '../common/AppDialog.vue'
import { showDay } from '../common/format.ts'
import { refreshAll, useLive } from '../common/live.ts'
import { say, t, words } from '../common/words.ts'
import { describeMoved } from './moved.ts'
import { retrace } from './retrace.ts'

const props = defineProps<{ tournamentId?: number }>()
const pages = ref(1)

/** Every page again, since taking one step back can change any other. */
async function load(tournamentId: number | null): Promise<{ steps: StepView[]; more: boolean }> {
  const steps: StepView[] = []
  let more = true
  for (let page = 0; page < pages.value && more; page++) {
    const answer = await ask(
      api.undo.steps.$get({ query: asQuery({ tournamentId, before: steps.at(-1)?.id }) }),
    )
    steps.push(...answer.steps)
    more = answer.more
  }
  return { steps, more }
}
const { data: history, error } = useLive(() => props.tournamentId ?? null, load)

function showEarlier(): void {
  pages.value++
  void refreshAll()
}

/** A line for each round in which it moved points. */
function pointsOf({ moved }: StepView): string[] {
  return [...Map.groupBy(moved, ({ round }) => round)].map(([round, moves]) =>
    t('play.movedInRound', { round, moves: describeMoved(moves) }),
  )
}

const showTime = (time: number): string =>
  new Date(time).toLocaleTimeString(words.locale, { timeStyle: 'short' })
</script>

<template>
  <AppDialog :title="t('play.history')" width="60rem">
    <p v-if="error" class="warning" role="alert">{{ error }}</p>
    <table v-if="history?.steps.length">
      <thead>
        <tr>
          <th>{{ t('play.step') }}</th>
          <th>{{ t('play.madeBy') }}</th>
          <th>{{ t('play.effect') }}</th>
          <th>
            <span class="unseen">{{ t('play.undo') }}</span>
          </th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="step in history.steps" :key="step.id" :class="step.state">
          <td>
            <span class="label">{{ say(step.label) }}</span>
            <span v-if="step.where" class="hint">{{ say(step.where) }}</span>
          </td>
          <td>
            {{ say(step.by) }}
            <span v-if="step.madeAt" class="hint" :title="showDay(step.madeAt)">{{
              showTime(step.madeAt)
            }}</span>
          </td>
          <td>
            <p v-for="line in pointsOf(step)" :key="line" class="label">{{ line }}</p>
          </td>
          <td class="action">
            <button
              v-if="step.state === 'done'"
              class="small"
              :aria-label="t('play.takeBackStep', { step: step.label })"
              @click="retrace(tournamentId, { direction: 'undo', stepId: step.id })"
            >
              {{ t('play.takeBack') }}
            </button>
            <button
              v-else-if="step.state === 'undone'"
              class="small"
              :aria-label="t('play.restoreStep', { step: step.label })"
              @click="retrace(tournamentId, { direction: 'redo', stepId: step.id })"
            >
              {{ t('play.restore') }}
            </button>
            <span v-else class="hint">{{ t('play.takenBack') }}</span>
          </td>
        </tr>
      </tbody>
    </table>
    <p v-else-if="history" class="hint">{{ t('play.noSteps') }}</p>
    <div v-if="history?.more">
      <button @click="showEarlier">{{ t('play.earlierSteps') }}</button>
    </div>
  </AppDialog>
</template>

<style scoped>
.label {
  margin-right: 0.3rem;
  overflow-wrap: anywhere;
}

tr:not(.done) .label {
  color: var(--pencil);
  text-decoration: line-through;
}

.action {
  text-align: right;
}
</style>
