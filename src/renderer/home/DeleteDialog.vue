<script setup lang="ts">
import { ref } from 'vue'
import type { ListedTournament } from '../../main/referee/records/tournament-list.ts'
import { api, byId } from '../common/api.ts'
import AppDialog from '../common/AppDialog.vue'
import { command } from '../common/command.ts'
import { useNotices } from '../common/notices.ts'
import { t } from '../common/words.ts'

const props = defineProps<{ tournament: Pick<ListedTournament, 'id' | 'name'> }>()
const emit = defineEmits<{ close: [] }>()

const notices = useNotices()
const leavesNoCopy = ref(false)
const isBusy = ref(false)

async function erase({ id, name }: typeof props.tournament): Promise<void> {
  const erased = await command(() => api.tournaments[':id'].erase.$post(byId(id)))
  if (!erased) return
  if (erased.leftIn.length === 0) return notices.tell(t('home.erased', { name }))
  notices.alarm(t('home.erasedButForCopies', { name, files: erased.leftIn }))
}

async function remove(): Promise<void> {
  isBusy.value = true
  if (leavesNoCopy.value) await erase(props.tournament)
  else await command(() => api.tournaments[':id'].$delete(byId(props.tournament.id)))
  emit('close')
}
</script>

<template>
  <AppDialog :title="t('home.deleteTitle', { name: tournament.name })" @close="emit('close')">
    <p>{{ t('home.deleteWarning') }}</p>
    <p>
      {{ t('home.photosStay') }}
    </p>
    <label>
      <input v-model="leavesNoCopy" type="checkbox" :disabled="isBusy" />
      {{ t('home.leaveNoCopy') }}
    </label>
    <div class="row">
      <button class="bad" :disabled="isBusy" @click="remove">
        {{ isBusy ? t('home.deleting') : t('home.deleteIt') }}
      </button>
      <button autofocus :disabled="isBusy" @click="emit('close')">{{ t('home.keepIt') }}</button>
    </div>
  </AppDialog>
</template>
