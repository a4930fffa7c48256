<script setup lang="ts">
import { reachesTable } from '../../../shared/ledger-change.ts'
import { api, ask, byId } from '../../common/api.ts'
import { useLive } from '../../common/live.ts'
import PlayerChip from '../../common/PlayerChip.vue'
import { t } from '../../common/words.ts'
import WrappingText from '../../common/WrappingText.vue'
import { useTable } from '../../play/table.ts'
import { useTournament } from '../../play/tournament.ts'
import MissedAnswer from '../MissedAnswer.vue'

defineEmits<{ point: [path: number[] | undefined] }>()
const { playerOf } = useTournament()
const { table } = useTable()
const { data: missed } = useLive(
  () => table.value?.id,
  (id) => ask(api.foggle[':id'].missed.$get(byId(id))),
  reachesTable,
)
</script>

<template>
  <template v-if="missed">
    <ul>
      <MissedAnswer
        v-for="{ text, value, path, player } in missed.solutions"
        :key="text + player"
        class="written"
        :path
        @point="$emit('point', $event)"
      >
        <WrappingText :text="t('rules.sum', { text: `${text}=${value}` })" /> {{ ' '
        }}<PlayerChip v-if="player" :player="playerOf(player)" brief />
      </MissedAnswer>
    </ul>
    <p v-if="missed.solutions.length === 0" class="hint">
      {{ missed.complete ? t('foggleScreens.noOthers') : t('foggleScreens.noOthersFound') }}
    </p>
  </template>
</template>

<style scoped>
li {
  font-size: 1.05rem;
}
</style>
