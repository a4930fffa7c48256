<script setup lang="ts">
import { computed, ref } from 'vue'
import type { GroupView } from '../../main/referee/groups/groups.ts'
import type { ListedTournament } from '../../main/referee/records/tournament-list.ts'
import { someOf } from '../../shared/messages/message.ts'
import { api, ask, asQuery } from '../common/api.ts'
import AppDialog from '../common/AppDialog.vue'
import { command } from '../common/command.ts'
import { useLive } from '../common/live.ts'
import { t } from '../common/words.ts'
import GroupSelect from './GroupSelect.vue'

const props = defineProps<{ tournament: ListedTournament; groups: GroupView[] }>()
const emit = defineEmits<{ close: [] }>()

const mostNamed = 30
const groupId = ref(props.tournament.groupId)
const isMove = computed(() => groupId.value !== props.tournament.groupId)
const { data: preview } = useLive(
  () => (isMove.value ? groupId.value : undefined),
  (groupId) =>
    ask(
      api.groups.moves.$get({
        query: { tournamentId: String(props.tournament.id), ...asQuery({ groupId }) },
      }),
    ),
)

async function move(): Promise<void> {
  const json = { tournamentId: props.tournament.id, groupId: groupId.value ?? undefined }
  if (await command(() => api.groups.moves.$post({ json }))) emit('close')
}
</script>

<template>
  <AppDialog :title="t('groups.groupOf', { name: tournament.name })" @close="emit('close')">
    <GroupSelect v-model="groupId" :groups />
    <template v-if="preview">
      <p v-if="preview.known.length > 0">
        <strong>{{ t('groups.knownThere', { count: preview.known.length }) }}</strong>
        {{ t('groups.names', { names: someOf(preview.known, mostNamed) }) }}
      </p>
      <p v-if="preview.added.length > 0">
        <strong>{{ t('groups.newThere') }}</strong>
        {{ t('groups.names', { names: someOf(preview.added, mostNamed) }) }}
      </p>
    </template>
    <p class="hint">{{ t('groups.aboutMove') }}</p>
    <div class="row">
      <span class="grow" />
      <button class="primary" :disabled="!preview" @click="move">{{ t('groups.move') }}</button>
    </div>
  </AppDialog>
</template>
