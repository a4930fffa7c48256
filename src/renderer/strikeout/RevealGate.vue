<script setup lang="ts">
import { computed, ref, watch } from 'vue'
import { reachesTable } from '../../shared/ledger-change.ts'
import { api, ask, byId } from '../common/api.ts'
import { command } from '../common/command.ts'
import { useLive } from '../common/live.ts'
import { usePlace } from '../play/place.ts'
import { useTable } from '../play/table.ts'
import { useTournament } from '../play/tournament.ts'
import RevealScene from '../screen/RevealScene.vue'

/** Plays a table's reveal in place of a screen that has its totals. `isDue` starts one that is waiting. */
const props = defineProps<{ isDue?: boolean }>()
const { players } = useTournament()
const { atTable } = usePlace()
const { table } = useTable()
const hasFailed = ref(false)
const isStarting = computed(() => props.isDue && table.value?.reveal === 'waiting')
const { data: reveal, error } = useLive(
  () => (table.value?.reveal === 'playing' ? table.value.id : undefined),
  (id) => ask(api.tables[':id'].reveal.$get(byId(id))),
  reachesTable,
)

async function send(method: '$post' | '$delete'): Promise<void> {
  hasFailed.value = !(await command(() => api.tables[':id'].reveal[method](atTable.value)))
}
watch(isStarting, (starts) => starts && send('$post'), { immediate: true })
</script>

<template>
  <main v-if="!hasFailed && !error && (isStarting || table?.reveal === 'playing')" class="screen stack">
    <RevealScene
      v-if="reveal"
      :round="reveal.round"
      :beats="reveal.beats"
      :started-at="reveal.startedAt"
      :players
      is-next-step
      @end="send('$delete')"
    />
  </main>
  <slot v-else />
</template>

<style scoped>
main {
  padding-bottom: 1.3rem;
  overflow: hidden;
}
</style>
