<script setup lang="ts">
import { computed } from 'vue'
import type { TargetView } from '../../../main/referee/games/foggle/solutions.ts'
import { reachesTable } from '../../../shared/ledger-change.ts'
import { message, sentences } from '../../../shared/messages/message.ts'
import { api, ask, byId } from '../../common/api.ts'
import { useLive } from '../../common/live.ts'
import { say, t } from '../../common/words.ts'
import { useRound } from '../../play/round.ts'
import { useTable } from '../../play/table.ts'
import { useTournament } from '../../play/tournament.ts'
import { rollGrid, rollKeys, useFoggleSetup } from './setup.ts'

const { playerOf } = useTournament()
const { round } = useRound()
const { table, seats } = useTable()
const setup = useFoggleSetup()
const { data: targets } = useLive(
  () => table.value?.id,
  (id) => ask(api.foggle[':id'].reach.$get(byId(id))),
  reachesTable,
)

function nameOf({ target, playerId, row }: TargetView): string {
  if (playerId === undefined)
    return row ? t('foggleScreens.targetAfterTurn', { target, turn: row }) : String(target)
  const { name } = playerOf(playerId)
  return row
    ? t('foggleScreens.targetForAfterTurn', { target, name, turn: row })
    : t('foggleScreens.targetFor', { target, name })
}

const named = (status: TargetView['status']): string[] =>
  targets.value?.filter((each) => each.status === status).map(nameOf) ?? []
const warnings = computed(() => {
  const [unreachable, notFound] = [named('unreachable'), named('none-found')]
  return [
    unreachable.length > 0 && message('foggleScreens.cannotMake', { targets: unreachable }),
    notFound.length > 0 && message('foggleScreens.noWayFound', { targets: notFound }),
  ]
})
const counts = computed(() =>
  targets.value?.flatMap(({ solutions, ...target }) =>
    solutions?.count
      ? t(solutions.complete ? 'foggleScreens.solutions' : 'foggleScreens.solutionsAtLeast', {
          target: nameOf(target),
          count: solutions.count,
        })
      : [],
  ),
)
const keyDigits = computed(() => String(setup.value.key ?? seats.value[0]?.key ?? '').length)
const needsMoreDice = computed(() => keyDigits.value > 4 && round.value?.rules.from === 'line')
</script>

<template>
  <div v-if="targets" role="status">
    <div v-if="warnings.some(Boolean)" class="warning row">
      <p class="grow">
        {{ say(sentences(...warnings, needsMoreDice && message('foggleScreens.needsMoreDice'))) }}
      </p>
      <button class="small" @click="rollGrid">{{ t('foggleScreens.rollGrid') }}</button>
      <button v-if="keyDigits > 0" class="small" @click="rollKeys(keyDigits)">
        {{ t('foggleScreens.rollKey') }}
      </button>
    </div>
    <p v-else class="good">✓ {{ t('foggleScreens.reachable', { count: targets.length }) }}</p>
    <p v-if="counts?.length" class="hint">{{ counts.join(' · ') }}</p>
  </div>
  <p v-else-if="setup.grid.length > 0 && table?.problem" class="warning" role="status">
    {{ say(table.problem) }}
  </p>
</template>
