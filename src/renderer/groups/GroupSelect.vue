<script setup lang="ts">
import type { GroupView } from '../../main/referee/groups/groups.ts'
import { t } from '../common/words.ts'

defineProps<{ groups: GroupView[] }>()
const groupId = defineModel<number | null>({ required: true })
</script>

<template>
  <label class="field">
    <span>{{ t('groups.group') }}</span>
    <select v-model="groupId">
      <option :value="null">{{ t('groups.noGroup') }}</option>
      <option v-for="{ id, name } in groups" :key="id" :value="id">{{ name }}</option>
    </select>
  </label>
</template>
