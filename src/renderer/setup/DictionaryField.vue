<script setup lang="ts">
import { ref } from 'vue'
import { api, ask } from '../common/api.ts'
import { always, useLive } from '../common/live.ts'
import { say, t } from '../common/words.ts'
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
      <span>{{ t('setup.dictionary') }}</span>
      <select ref="select" v-model="chosen">
        <option v-if="kept" value="">{{ t('setup.keepDictionary', { name: kept }) }}</option>
        <option v-for="{ name, title } in dictionaries" :key="name" :value="name">{{ say(title) }}</option>
      </select>
    </label>
    <ImportButton @imported="use">{{ t('setup.ownDictionary') }}</ImportButton>
  </div>
</template>

<style scoped>
.dictionary {
  display: flex;
  align-items: end;
  gap: 0.7rem;
}
</style>
