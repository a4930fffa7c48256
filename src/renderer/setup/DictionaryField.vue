<script setup lang="ts">
import { ref } from 'vue'
import { api, ask } from '../common/api.ts'
import { always, useLive } from '../common/live.ts'
import { say } from '../common/words.ts'
import ImportButton from '../words/ImportButton.vue'

/** `kept` names a dictionary that stays in use while the value is empty. */
defineProps<{ kept?: string }>()
const chosen = defineModel<string>({ required: true })
const select = ref<HTMLSelectElement>()
const { data: dictionaries } = useLive(always, () => ask(api.dictionaries.$get()))

function use(name: string): void {
  chosen.value = name
  select.value?.focus()
}
</script>

<template>
  <div class="dictionary">
    <label class="field grow">
      <span>Dictionary</span>
      <select ref="select" v-model="chosen">
        <option v-if="kept" value="">Keep {{ kept }}</option>
        <option v-for="{ name, label } in dictionaries" :key="name" :value="name">{{ say(label) }}</option>
      </select>
    </label>
    <ImportButton @imported="use">Your own…</ImportButton>
  </div>
</template>

<style scoped>
.dictionary {
  display: flex;
  align-items: end;
  gap: 0.7rem;
}
</style>
