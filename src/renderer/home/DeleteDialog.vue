<script setup lang="ts">
import { ref } from 'vue'
import type { ListedTournament } from '../../main/referee/history/tournament-list.ts'
import { listOf } from '../../shared/wording.ts'
import { api, byId } from '../common/api.ts'
import AppDialog from '../common/AppDialog.vue'
import { command } from '../common/command.ts'
import { useNotices } from '../common/notices.ts'

const props = defineProps<{ tournament: ListedTournament }>()
const emit = defineEmits<{ close: [] }>()

const notices = useNotices()
const leavesNoCopy = ref(false)
const isBusy = ref(false)

async function erase({ id, name }: ListedTournament): Promise<void> {
  const erased = await command(() => api.tournaments[':id'].erase.$post(byId(id)))
  if (!erased) return
  if (erased.leftIn.length === 0)
    return notices.tell(`Deleted ${name}, with its photos and from every backup.`)
  notices.alarm(
    `Deleted ${name} and its photos, but a damaged copy of the ledger cannot be changed. To remove its names and lists, delete ${listOf(erased.leftIn)}.`,
  )
}

async function remove(): Promise<void> {
  isBusy.value = true
  if (leavesNoCopy.value) await erase(props.tournament)
  else await command(() => api.tournaments[':id'].$delete(byId(props.tournament.id)))
  emit('close')
}
</script>

<template>
  <AppDialog :title="`Delete ${tournament.name}?`" @close="emit('close')">
    <p>Its rounds, sheets and rulings leave the ledger. This cannot be undone.</p>
    <p>
      Its photos are removed once no backup needs them, which can take months. The backup that an update makes
      is kept for good.
    </p>
    <label>
      <input v-model="leavesNoCopy" type="checkbox" :disabled="isBusy" />
      Remove its photos now, and take it out of every backup
    </label>
    <div class="row">
      <button class="bad" :disabled="isBusy" @click="remove">{{ isBusy ? 'Deleting…' : 'Delete it' }}</button>
      <button autofocus :disabled="isBusy" @click="emit('close')">Keep it</button>
    </div>
  </AppDialog>
</template>
