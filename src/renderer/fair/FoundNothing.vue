<script setup lang="ts">
import { api } from '../common/api.ts'
import { command } from '../common/command.ts'
import { t } from '../common/words.ts'
import { usePlace } from '../play/place.ts'

const props = defineProps<{ playerId: number }>()
const emit = defineEmits<{ done: [] }>()
const { atTable } = usePlace()

function handIn(): void {
  const request = { ...atTable.value, json: { playerId: props.playerId } }
  void command(() => api.tables[':id'].nothing.$post(request))
  emit('done')
}
</script>

<template>
  <button class="small" :title="t('fair.aboutFoundNothing')" @click="handIn">
    {{ t('fair.foundNothing') }}
  </button>
</template>
