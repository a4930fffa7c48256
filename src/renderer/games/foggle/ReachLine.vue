<script setup lang="ts">
import { computed } from 'vue'
import type { TargetView } from '../../../main/referee/games/foggle/solutions.ts'
import { reachesTable } from '../../../shared/ledger-change.ts'
import { counted, listOf } from '../../../shared/wording.ts'
import { api, ask, byId } from '../../common/api.ts'
import { useLive } from '../../common/live.ts'
import { say } from '../../common/words.ts'
import { usePlay } from '../../play/play.ts'
import { rollGrid, rollKeys, useFoggleSetup } from './setup.ts'

const play = usePlay()
const setup = useFoggleSetup()
const { data: targets } = useLive(
  () => play.table?.id,
  (id) => ask(api.foggle[':id'].reach.$get(byId(id))),
  reachesTable,
)

function nameOf({ target, playerId, row }: TargetView): string {
  const owner = playerId === undefined ? '' : ` for ${play.player(playerId).name}`
  return `${target}${owner}${row ? ` after turn ${row}` : ''}`
}

const named = (status: TargetView['status']): string =>
  listOf(targets.value?.filter((each) => each.status === status).map(nameOf) ?? [])
const unreachable = computed(() => named('unreachable'))
const notFound = computed(() => named('none-found'))
const counts = computed(() =>
  targets.value?.flatMap(({ solutions, ...target }) =>
    solutions?.count
      ? `${nameOf(target)}: ${solutions.complete ? '' : 'at least '}${counted(solutions.count, 'solution')}`
      : [],
  ),
)
const keyDigits = computed(() => String(setup.value.key ?? play.seats[0]?.key ?? '').length)
const needsMoreDice = computed(() => keyDigits.value > 4 && play.round?.rules.from === 'line')
</script>

<template>
  <div v-if="targets" role="status">
    <div v-if="unreachable || notFound" class="warning row">
      <p class="grow">
        <template v-if="unreachable">These dice cannot make {{ unreachable }}. </template>
        <template v-if="notFound"
          >A short search found no way to make {{ notFound }}, though there may be one.
        </template>
        <template v-if="needsMoreDice">So long a key needs dice from anywhere.</template>
      </p>
      <button class="small" @click="rollGrid">Roll a new grid</button>
      <button v-if="keyDigits > 0" class="small" @click="rollKeys(keyDigits)">Roll a new key</button>
    </div>
    <p v-else class="good">✓ {{ targets.length > 1 ? 'Every target' : 'The target' }} can be reached.</p>
    <p v-if="counts?.length" class="hint">{{ counts.join(' · ') }}</p>
  </div>
  <p v-else-if="setup.grid.length > 0 && play.table?.problem" class="warning" role="status">
    {{ say(play.table.problem) }}
  </p>
</template>
