<script setup lang="ts">
import { ref } from 'vue'
import { api, byId } from '../common/api.ts'
import AppDialog from '../common/AppDialog.vue'
import { command } from '../common/command.ts'
import { useNotices } from '../common/notices.ts'
import { t } from '../common/words.ts'

const props = defineProps<{ player: { id: number; name: string } }>()
const notices = useNotices()
const isAsking = ref(false)
const isBusy = ref(false)

async function erase(): Promise<void> {
  const { id, name } = props.player
  isBusy.value = true
  const erased = await command(() => api.players[':id'].erase.$post(byId(id)))
  isBusy.value = false
  if (!erased) return
  isAsking.value = false
  if (erased.leftIn.length === 0) notices.tell(t('home.playerErased', { name }))
  else notices.alarm(t('home.playerErasedButForCopies', { name, files: erased.leftIn }))
}
</script>

<template>
  <button class="quiet small" @click="isAsking = true">{{ t('home.openErase') }}</button>
  <AppDialog v-if="isAsking" :title="t('home.eraseTitle', { name: player.name })" @close="isAsking = false">
    <p>{{ t('home.eraseWhat') }}</p>
    <p>{{ t('home.eraseKeeps') }}</p>
    <p class="warning">{{ t('home.eraseOutOfReach') }}</p>
    <div class="row">
      <button class="bad" :disabled="isBusy" @click="erase">
        {{ isBusy ? t('home.erasing') : t('home.eraseForGood') }}
      </button>
      <button autofocus :disabled="isBusy" @click="isAsking = false">{{ t('home.keepPlayer') }}</button>
    </div>
  </AppDialog>
</template>
