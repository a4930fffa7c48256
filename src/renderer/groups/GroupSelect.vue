<script setup lang="ts">
import type { GroupView } from '../../main/referee/groups/groups.ts'

defineProps<{ groups: GroupView[] }>()
const groupId = defineModel<number | null>({ required: true })
</script>

<template>
  <label class="field">
    <span>Group</span>
    <select v-model="groupId">
      <option :value="null">No group</option>
      <option v-for="{ id, name } in groups" :key="id" :value="id">{{ name }}</option>
    </select>
  </label>
</template>
