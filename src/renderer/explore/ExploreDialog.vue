<script setup lang="ts">
import type { Meaning } from '../../main/referee/explore/explore.ts'
import { api, ask, byId } from '../common/api.ts'
import AppDialog from '../common/AppDialog.vue'
import { useLive } from '../common/live.ts'
import { say, t } from '../common/words.ts'
import BoardExplorer from './BoardExplorer.vue'

const props = defineProps<{ tableId: number }>()

const { data: view, error } = useLive(
  () => props.tableId,
  (id) => ask(api.explore[':id'].$get(byId(id))),
)
const define = (word: string): Promise<Meaning> =>
  ask(api.explore[':id'].meaning.$get({ ...byId(props.tableId), query: { word } }))
</script>

<template>
  <AppDialog :title="t('explore.title')" width="74rem" class="tall">
    <p v-if="error" class="warning" role="alert">{{ say(error) }}</p>
    <BoardExplorer v-else-if="view" class="grow" :view :define />
    <p v-else class="hint" role="status">{{ t('explore.searching') }}</p>
  </AppDialog>
</template>

<style scoped>
.tall {
  height: 54rem;
}
</style>
